"""Plain anagramming: every word that some letters can make."""

import fnmatch

import numpy as np

from jumblesolver.core import paths
from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import AnagramIndex
from jumblesolver.words.lexicon.crude import is_crude, is_crude_alone
from jumblesolver.words.lexicon.standing import playable


def every_word(puzzle: FinalPuzzle, library: Library) -> list[str]:
    """Longest first, and then the most everyday. Words that only games have come last of each."""
    pools, pattern = puzzle.pools, puzzle.shape.pattern or (FREE,)
    lengths = range(puzzle.shape.boxes, 0, -1) if FREE in pattern else [len(pattern)]
    words, of_games = [], library.get(game_words)
    for length in lengths:
        words += _of_length(length, puzzle, library)
        words += sorted(of_games.within(pools.letters, length, pools.blanks))
    words = _fitting(words, puzzle)
    if not puzzle.crude:
        words.sort(key=is_crude)
    return words


def whole_words(puzzle: FinalPuzzle, library: Library) -> list[str]:
    """Those of the vocabulary that fill all the boxes, the most everyday first."""
    return _fitting(_of_length(puzzle.shape.boxes, puzzle, library), puzzle)


def _of_length(length: int, puzzle: FinalPuzzle, library: Library) -> list[str]:
    checkpoint()
    vocabulary, pools = library.get(Vocabulary), puzzle.pools
    numbers = vocabulary.index.numbers_within(pools.letters, length, pools.blanks)
    commonness = vocabulary.phrases.alone(vocabulary.terms[numbers])
    order = np.lexsort([-commonness, vocabulary.rarities[numbers]])
    return vocabulary.index.words.take(numbers[order].tolist())


def _fitting(words: list[str], puzzle: FinalPuzzle) -> list[str]:
    pools = puzzle.pools
    return [
        word
        for word in fnmatch.filter(words, "".join(puzzle.shape.pattern) or FREE)
        if word.isalpha() and word not in puzzle.leave_out
        if len(pools.sources) == 1 or pools.has(word)
    ]


def game_words(library: Library) -> AnagramIndex:
    """The playable words that no Jumble uses: obscure ones, and those of our stop list, as XI.

    A user's own word list or stop list stands.
    """
    vocabulary, accepted = library.get(Vocabulary), library.get(playable)
    stopped = vocabulary.stop_words if library.stop_file != paths.STOP_WORDS else frozenset()

    def missing() -> list[str]:
        known = set(vocabulary.index.words) | stopped
        known |= set(filter(is_crude_alone, vocabulary.stop_words))
        listed = vocabulary.grades if library.word_files else accepted
        return [word for word in listed if word not in known and word in accepted]

    entry = CacheEntry("game-words", vocabulary.key, accepted.key, bool(stopped), format_number=1)
    return AnagramIndex(entry.get(lambda: AnagramIndex.arrays(missing())[0]))
