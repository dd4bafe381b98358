"""Fitting weights so that, of each example's rows, the right ones are the likeliest."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Rows(NamedTuple):
    """The rows of many examples, one example after another."""

    values: Array
    is_right: Array
    sizes: Array  # Of each example.

    @classmethod
    def of(cls, values: Sequence[Array], is_right: Sequence[Array]) -> Self:
        return cls(np.concatenate(values), np.concatenate(is_right), np.array([*map(len, values)]))

    def totals(self, column: Array) -> Array:
        return np.add.reduceat(column, self.sizes.cumsum() - self.sizes)

    def log_totals(self, scores: Array) -> Array:
        return np.logaddexp.reduceat(scores, self.sizes.cumsum() - self.sizes)

    def chances(self, scores: Array) -> Array:
        return np.asarray(np.exp(scores - self.log_totals(scores).repeat(self.sizes)))

    def losses(self, weights: Array) -> Array:
        scores = self.values @ weights
        right = self.log_totals(np.where(self.is_right, scores, -np.inf))
        return np.asarray(self.log_totals(scores) - right)


def fit(rows: Rows, penalties: Array, weights: Array) -> Array:
    """Newton's method, halving a step that overshoots. Each weight has an L2 penalty."""

    def cost(weights: Array) -> float:
        return float(rows.losses(weights).sum() + penalties @ weights**2 / 2)

    while True:
        scores = rows.values @ weights
        chances = rows.chances(scores)
        wanted = rows.chances(np.where(rows.is_right, scores, -np.inf))
        slope = (wanted - chances) @ rows.values - penalties * weights
        weighted = rows.values * chances[:, None]
        means = rows.totals(weighted)
        curvature = weighted.T @ rows.values - means.T @ means + np.diag(penalties)
        step, before = np.linalg.solve(curvature, slope), cost(weights)
        while (after := cost(weights + step)) > before + 1e-6:
            step /= 2
        weights = weights + step
        if after > before - 0.05:
            return weights
