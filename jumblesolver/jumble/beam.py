"""The likeliest answers in a lattice, found without scoring them all."""

from collections import defaultdict

from jumblesolver.jumble.lattice import Lattice
from jumblesolver.jumble.vocabulary import Vocabulary

Words = tuple[str, ...]
# Minus the score that the whole answer can hope for, its first words, their score, and the state.
# So the best path sorts first, and ties go alphabetically.
_Path = tuple[float, Words, float, int]

_MOST_TRIES_PER_PLACE = 10
_MOST_SPARE_TRIES = 8_000  # Far down a list, speed matters more than order.


def best_answers(
    lattice: Lattice, vocabulary: Vocabulary, width: int, start: int = 0
) -> list[Words]:
    """Up to `width` answers, best first: all of them if there are no more than that."""
    if not len(lattice.layers[0].bags):
        return []
    # Only the most promising next words are scored after the words before them.
    tries = width * min(width // 6 + 1, _MOST_TRIES_PER_PLACE)
    tries = min(tries, width + _MOST_SPARE_TRIES)
    likelihood, traits = vocabulary.phrases.word, vocabulary.traits
    beams: dict[int, list[_Path]] = defaultdict(list, {0: [(0.0, (), 0.0, start)]})
    for gap in range(lattice.last_gap):
        if not (paths := _best(beams.pop(gap, []), width)):
            continue
        states, scores = [path[3] for path in paths], [path[2] for path in paths]
        for origin, anagrams, next_gap, state, rest in lattice.moves(gap, states, scores, tries):
            _, words, so_far, _ = paths[origin]
            for word in anagrams:
                frequency, _, _, _, welcome = traits(word)
                score = (
                    so_far + welcome + (likelihood(word, *words[:-3:-1]) if words else frequency)
                )
                beams[next_gap].append((-score - rest, (*words, word), score, state))
    return [path[1] for path in _best(beams[lattice.last_gap], width)]


def _best(paths: list[_Path], width: int) -> list[_Path]:
    """The best paths, keeping one of any that spell the same."""
    distinct: dict[str, _Path] = {}
    for path in sorted(paths):
        distinct.setdefault("".join(path[1]), path)
        if len(distinct) == width:
            break
    return list(distinct.values())
