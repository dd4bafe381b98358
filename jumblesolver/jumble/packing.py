"""A bag of letters as one integer, so that a subtraction tests whether a word fits."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Bags = NDArray[Any]


def union(pools: Iterable[str]) -> str:
    """As many of each letter as any one pool has.

    >>> union(["aab", "abc"])
    'aabc'
    """
    most: Counter[str] = Counter()
    for pool in pools:
        most |= Counter(pool)
    return "".join(sorted(most.elements()))


class Packing:
    """Each letter's count gets its own bits, under a guard bit that a borrow would clear.

    >>> packing = Packing("eemt")
    >>> pool, words = packing.pack(["emt"]), packing.pack(["me", "tee"])
    >>> packing.fits(pool, words).tolist()
    [[True, False]]
    >>> packing.unpack(pool[0] - words[0])
    't'
    """

    def __init__(self, letters: str) -> None:
        self._fields: dict[str, tuple[int, int]] = {}
        self._guards = shift = 0
        for letter, count in Counter(letters).items():
            width = count.bit_length()
            self._fields[letter] = shift, (1 << width) - 1
            self._guards |= 1 << (shift + width)
            shift += width + 1
        self._units = {letter: 1 << shift for letter, (shift, _) in self._fields.items()}
        self.wide = shift > 63  # Past a machine word, NumPy works slowly on Python's integers.

    def pack(self, keys: Collection[str]) -> Bags:
        unit = self._units.__getitem__
        return np.array([sum(map(unit, key)) for key in keys], object if self.wide else np.int64)

    def unpack(self, bag: int) -> str:
        return "".join(c * (int(bag) >> shift & mask) for c, (shift, mask) in self._fields.items())

    def fits(self, pools: Bags, words: Bags) -> NDArray[np.bool_]:
        """Whether each word (a column) can be made from each pool (a row)."""
        left = (pools | self._guards)[:, None] - words
        left &= self._guards
        fits: NDArray[np.bool_] = left == self._guards
        return fits

    def total(self, bags: Bags, values: dict[str, float]) -> NDArray[np.float64]:
        """The summed value of the letters in each bag."""
        totals = np.zeros(len(bags))
        for letter, (shift, mask) in self._fields.items():
            totals += (bags >> shift & mask).astype(float) * values.get(letter, 0.0)
        return totals
