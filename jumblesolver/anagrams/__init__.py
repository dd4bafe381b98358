"""The words in some letters, the phrases that fit a pattern, and a column of scrambles."""
