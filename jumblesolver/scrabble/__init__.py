"""The face value of words, in any tile set."""
