"""Plain anagramming: every word that some letters can make."""

from fnmatch import fnmatchcase

import numpy as np

from jumblesolver.core.jobs import checkpoint
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import BOX
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.crude import is_crude


def every_word(puzzle: FinalPuzzle, vocabulary: Vocabulary) -> list[str]:
    """Longest first, and then the most everyday. The shape's known letters are a pattern."""
    pools, pattern = puzzle.pools, puzzle.shape.known.replace(BOX, "?") or "*"
    ranked = []
    for length in range(puzzle.shape.boxes, 0, -1):
        checkpoint()
        numbers = vocabulary.index.numbers_within(pools.letters, length, pools.blanks)
        commonness = vocabulary.phrases.alone(vocabulary.terms[numbers])
        order = np.lexsort([-commonness, vocabulary.rarities[numbers]])
        ranked += vocabulary.index.words.take(numbers[order].tolist())
    words = [
        word
        for word in ranked
        if word.isalpha() and word not in puzzle.leave_out and fnmatchcase(word, pattern)
        if len(pools.sources) == 1 or pools.has(word)
    ]
    if not puzzle.crude:
        words.sort(key=is_crude)
    return words
