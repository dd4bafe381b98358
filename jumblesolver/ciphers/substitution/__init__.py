"""Finding the key of a simple substitution.

Candidates come from a rule, from a beam search over words, or with no spaces from hill climbing.
`scoring` puts word breaks back and scores whole texts with the trigram model. `search` swaps
letters while that helps, and tries again if no clear English comes.
"""
