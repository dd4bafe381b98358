"""Finding the key of a simple substitution. Symbols and letters are both numbers from 0."""
