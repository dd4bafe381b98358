"""Wordle at any length: one engine over symbols, which may be letters or sounds."""
