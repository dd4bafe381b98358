"""Wordle at any length: one engine over symbols, which may be letters or sounds.

A `Game` maps those to one character each. `table` filters and marks in NumPy, and `strategy` plays
out the best few guesses for the turns that are left, with bounds.
"""
