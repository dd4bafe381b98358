"""A bag of letters as one integer, so that a subtraction tests whether a word fits."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.words.anagrams import Codes

Bags = NDArray[Any]


class Packing:
    """Each letter's count gets its own bits, under a guard bit that a borrow would clear.

    >>> packing = Packing("eemt")
    >>> from jumblesolver.words.anagrams import code_points
    >>> pool = packing.pack(code_points(["emt"], 3))
    >>> words = packing.pack(code_points(["me", "ee"], 2))
    >>> packing.fits(pool, words).tolist()
    [[True, False]]
    >>> packing.unpack(pool[0] - words[0])
    't'
    """

    def __init__(self, letters: str) -> None:
        self._fields: dict[str, tuple[int, int]] = {}
        self._guards = shift = 0
        for letter in sorted(set(letters)):
            width = letters.count(letter).bit_length()
            self._fields[letter] = shift, (1 << width) - 1
            self._guards |= 1 << (shift + width)
            shift += width + 1
        self.wide = shift > 63  # Past a machine word, NumPy works slowly on Python's integers.
        self._alphabet = np.array([ord(letter) for letter in self._fields], np.uint32)
        units = [1 << shift for shift, _ in self._fields.values()]
        self._units: Bags = np.array(units, object if self.wide else np.int64)

    def pack(self, codes: Codes) -> Bags:
        bags: Bags = self._units[self._alphabet.searchsorted(codes)].sum(axis=1)
        return bags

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
