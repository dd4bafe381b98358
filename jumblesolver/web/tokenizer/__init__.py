"""The tokenizer's page and routes."""
