"""The newspaper Jumble. `solver` reads as the pipeline, which takes one pun like this:

1. `puzzle`: TIRFU, PYCTR, SEDMOT and NDRAST have the *readings* FRUIT, CRYPT, MODEST and STRAND.
   Their circles give the *pool* FRUCRPTMOESTR, for the shape `8 5`.
2. `search` finds *hypotheses*. `lattice` counts every way to fill the shape with words, and `beam`
   lists the likeliest: CROFTERS TRUMP. That scores too low to be safe, so a wider round looks for
   puns. `inventions` fills the second word with STORM, and tries each word in what is left. PURR
   leaves FECT, which `splicing` knows as the end of PERFECT.
3. `judge`: "perfect storm" is a likely phrase, and PURR sounds just like what it replaces, which
   outweighs the cost of an invention. If the best is in doubt, the language model reads the
   leaders. `chance` turns scores into chances.
4. `repairs` looks for a slip, `report` builds the result, and `conceal` hides what hints have not
   shown.

The best answers do not depend on the page of results asked for. The rest follow in ever larger
batches, so pages join up, though a later batch can hold an answer that deserved an earlier place.
"""
