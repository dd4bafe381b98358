"""Cutting text into tokens of several characters: the tokenizer and the Scrabble scorer."""
