"""Playing with Hints only: checking the player's words, and hiding what is not yet earned."""
