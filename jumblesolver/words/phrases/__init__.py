"""How likely a run of words is: the trigram model, idioms, and a scorer of unspaced text."""
