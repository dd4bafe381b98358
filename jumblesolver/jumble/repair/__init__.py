"""Finding the one typing mistake that spoils a puzzle."""
