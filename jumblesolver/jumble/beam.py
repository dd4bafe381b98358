"""The likeliest answers in a lattice, found without scoring them all."""

from collections import defaultdict
from typing import NamedTuple

from jumblesolver.jumble.lattice import Lattice
from jumblesolver.jumble.vocabulary import Vocabulary

_TRIES_PER_PLACE = 10


class Path(NamedTuple):
    """Some first words of an answer. The best path sorts first, and ties go alphabetically."""

    shortfall: float  # Minus the score that the whole answer can hope for.
    words: tuple[str, ...]
    score: float
    state: int


def best_paths(lattice: Lattice, vocabulary: Vocabulary, width: int, start: int = 0) -> list[Path]:
    """Up to `width` whole answers, best first: all of them if there are no more than that."""
    if not len(lattice.layers[0].bags):
        return []
    likelihood, welcome = vocabulary.phrases.word, vocabulary.welcome
    beams: dict[int, list[Path]] = defaultdict(list, {0: [Path(0.0, (), 0.0, start)]})
    for gap in range(lattice.last_gap):
        if not (paths := _best(beams.pop(gap, []), width)):
            continue
        states, scores = [path.state for path in paths], [path.score for path in paths]
        for move in lattice.moves(gap, states, scores, _TRIES_PER_PLACE * width):
            _, words, so_far, _ = paths[move.origin]
            for word in move.words:
                score = so_far + likelihood(word, *words[:-3:-1]) + welcome(word)
                beams[move.gap].append(Path(-score - move.best, (*words, word), score, move.state))
    return _best(beams[lattice.last_gap], width)


def _best(paths: list[Path], width: int) -> list[Path]:
    """The best paths, keeping one of any that spell the same."""
    distinct: dict[str, Path] = {}
    for path in sorted(paths):
        distinct.setdefault("".join(path.words), path)
        if len(distinct) == width:
            break
    return list(distinct.values())
