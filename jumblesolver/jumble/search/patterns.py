"""Slots for a pattern whose word breaks need not be known.

Each box counts as a piece, and each run of boxes is a slot, with the words that fit the pattern
there. So every way to break the pattern into words is a path through one lattice.
"""

from bisect import bisect
from functools import cache
from itertools import chain, combinations, pairwise, starmap

import numpy as np

from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import Pattern, Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.keeping import Placement, barred_before
from jumblesolver.jumble.search.lattice import largest
from jumblesolver.jumble.search.slots import Slot
from jumblesolver.jumble.search.word_groups import WordGroups, WordSupply, group_tables
from jumblesolver.words.lexicon.anagrams import Codes, Indices, code_points

_STEPS_PER_WORD = 2_000  # The beam tries each word of a slot after each path that reaches it.


def pattern_slots(
    library: Library, supply: WordSupply, puzzle: FinalPuzzle, placement: Placement, steps: int
) -> tuple[list[Slot], bool]:
    """The slots, and whether the budget let each have all of its words."""
    vocabulary, pools = supply.vocabulary, puzzle.pools
    spellings, scores = library.get(spelling_tables), library.get(group_tables)["scores"]

    @cache
    def within(length: int) -> tuple[Indices, Codes]:
        """The words that the pools can make, and their letters."""
        numbers = vocabulary.index.numbers_within(pools.letters, length, pools.blanks)
        if not len(numbers):
            return numbers, code_points([], length)
        first = vocabulary.index.by_length[length].starts[0]
        return numbers, spellings[str(length)].take(numbers - first, 0)

    @cache
    def fitting(part: Pattern) -> Indices:
        """Rows of `within`."""
        checkpoint()
        _, codes = within(len(part))
        rows = np.arange(len(codes))
        for column, place in enumerate(part):
            if place != BLANK and len(rows):
                letters = codes[rows, column]
                rows = rows[np.any([letters == ord(c) for c in place.strip("[]")], axis=0)]
        return rows

    @cache
    def groups(part: Pattern, barred: frozenset[str], most: int) -> WordGroups:
        (numbers, codes), rows = within(len(part)), fitting(part)
        alone = vocabulary.phrases.alone(vocabulary.terms[numbers[rows]]) + scores[numbers[rows]]
        rows = rows[largest(alone, most)]
        if barred or puzzle.leave_out:
            words = supply.spelled(numbers[rows].tolist())
            rows = rows[[letters_of(w) not in barred and not puzzle.leaves_out(w) for w in words]]
        return supply.singly(numbers[rows], codes[rows].astype(np.uint32))

    parts = _parts(puzzle.shape, placement)
    sizes = np.array([len(fitting(part)) for part in parts.values()])
    most = _most_each(sizes, steps // _STEPS_PER_WORD)
    slots = [
        Slot(run, groups(part, barred_before(run.start, placement), most))
        for run, part in parts.items()
        # Every gap needs a slot.
        if len(fitting(part)) or len(run) == 1 or run.start in placement or puzzle.shape.breaks
    ]
    return slots, bool(sizes.max() <= most)


def _parts(shape: Shape, placement: Placement) -> dict[range, Pattern]:
    """Each run of boxes that may be a word, with what that word has to fit."""
    kept = {range(start, start + len(word)): tuple(word) for start, word in placement.items()}
    taken = set(chain(*kept))
    pattern, edges = shape.pattern, [0, *shape.breaks, shape.boxes]
    runs = starmap(
        range, pairwise(edges) if shape.breaks else combinations(range(shape.boxes + 1), 2)
    )
    return {run: pattern[run.start : run.stop] for run in runs if taken.isdisjoint(run)} | kept


def _most_each(sizes: Indices, budget: int) -> int:
    """How many words a slot may have, for all the slots together to keep within a budget.

    >>> _most_each(np.array([2, 50, 90]), 42)
    20
    """
    limits = range(1, max(sizes.max(), 1) + 1)
    return max(bisect(limits, budget, key=lambda most: sizes.clip(max=most).sum()), 1)


def spelling_tables(library: Library) -> Arrays:
    """For each length, the code points of its words' letters, with a row for each word."""
    vocabulary = library.get(Vocabulary)
    entry = CacheEntry("spellings", vocabulary.key, format_number=1)
    return entry.get(lambda: _build(vocabulary))


def _build(vocabulary: Vocabulary) -> Arrays:
    words, tables = list(map(letters_of, vocabulary.index.words)), {}
    for length, (codes, *_, starts, sizes) in vocabulary.index.by_length.items():
        of_length = words[starts[0] : starts[-1] + sizes[-1]]
        tables[str(length)] = code_points(of_length, length).astype(codes.dtype)
    return tables
