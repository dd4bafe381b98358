"""Likely keys for a text that has no spaces, by hill climbing on runs of four letters.

Each climb swaps two letters of the key for as long as that helps. Climbs start from shuffles of the
best key so far, and end once several have reached the same top.
"""

import numpy as np

from jumblesolver.ciphers.substitution.four_grams import FourGrams
from jumblesolver.ciphers.substitution.keys import (
    Ciphertext,
    Fixed,
    Keys,
    completed,
    free_symbols,
    swaps,
)
from jumblesolver.core.jobs import checkpoint

_MOST_SYMBOLS = 500
_STEPS = 200_000_000  # A step scores one run of four letters.
_MOST_CLIMBS, _AGREEING_CLIMBS = 150, 4


def keys_by_four_grams(text: Ciphertext, fixed: Fixed, grams: FourGrams, seed: int) -> Keys:
    """The top of each climb."""
    symbols, free = text.symbols[text.symbols >= 0][:_MOST_SYMBOLS], free_symbols(fixed)
    changes, best = swaps(free, text.used()), completed(fixed)
    chance = np.random.default_rng(seed)
    tops, best_score, agreeing, steps = [best], -np.inf, 0, 0
    for climb in range(_MOST_CLIMBS if len(changes) else 0):
        key, score, is_fresh = best.copy(), -np.inf, climb % 2 == 1
        moved = chance.permutation(free)[: len(free) if is_fresh else len(free) // 2]
        key[moved] = chance.permutation(key[moved])
        while (scores := grams.from_the_fourth(key[changes.T][symbols]).sum(0)).max() > score:
            checkpoint()
            key, score = key[changes[scores.argmax()]], scores.max()
            steps += len(changes) * len(symbols)
        tops.append(key)
        if score > best_score:
            best, best_score, agreeing = key, score, 1
        elif score == best_score and is_fresh:
            agreeing += 1
        if agreeing == _AGREEING_CLIMBS or steps > _STEPS:
            break
    return np.array(tops)
