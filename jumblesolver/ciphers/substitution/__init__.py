"""Finding the key of a simple substitution."""
