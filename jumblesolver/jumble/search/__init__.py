"""Finding hypotheses: plain answers, puns and inventions.

Start with `recursive`, which finds every plain answer in a few lines. `lattice` and `beam` find the
same ones fast, and the best first; `rounds` says how widely to look.

- A *bag* is some letters in no order: a pool, or what is left of one.
- A *piece* is a stretch of the shape with no space or hyphen in it. `4-4 5` has three.
- A *run* is some pieces in a row that one word may cover, as PURR-FECT covers two.
- A *slot* is a run, with the words that could fill it.
- A *group* is those words of a slot that are anagrams, and so take the same letters from a bag.
- A *leftover* is a bag that the other slots can leave for an invented spelling.
"""
