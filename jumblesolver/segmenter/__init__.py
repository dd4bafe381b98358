"""Cutting text into tokens of several characters, for ciphers and for Scrabble's tiles."""
