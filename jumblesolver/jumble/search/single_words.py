"""Plain anagramming: every word that some letters can make."""

import fnmatch

import numpy as np

from jumblesolver.core import paths
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary, stop_words
from jumblesolver.words.lexicon.crude import is_crude
from jumblesolver.words.lexicon.standing import Standings


def every_word(puzzle: FinalPuzzle, library: Library) -> list[str]:
    """Longest first, and then the most everyday."""
    vocabulary, stopped = library.get(Vocabulary), library.get(_playable_stop_words)
    pools, pattern = puzzle.pools, puzzle.shape.pattern or (FREE,)
    lengths = range(puzzle.shape.boxes, 0, -1) if FREE in pattern else [len(pattern)]
    ranked = []
    for length in lengths:
        checkpoint()
        numbers = vocabulary.index.numbers_within(pools.letters, length, pools.blanks)
        commonness = vocabulary.phrases.alone(vocabulary.terms[numbers])
        order = np.lexsort([-commonness, vocabulary.rarities[numbers]])
        ranked += vocabulary.index.words.take(numbers[order].tolist())
        ranked += [word for word in stopped if len(word) == length and pools.has(word)]
    words = [
        word
        for word in fnmatch.filter(ranked, "".join(pattern))
        if word.isalpha() and word not in puzzle.leave_out
        if len(pools.sources) == 1 or pools.has(word)
    ]
    if not puzzle.crude:
        words.sort(key=is_crude)
    return words


def _playable_stop_words(library: Library) -> list[str]:
    """Our stop list keeps XI and AA out of Jumbles, but games accept them. A user's list stands."""
    if library.stop_file != paths.STOP_WORDS:
        return []
    standings, words = library.get(Standings), sorted(library.get(stop_words))
    return [
        word for word in words if standings.is_playable(word) and standings.is_fit_to_print(word)
    ]
