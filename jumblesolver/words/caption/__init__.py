"""The language model that reads captions: its files, its download and its forward pass."""
