"""Scoring a guess after the game, for skill and for luck."""

import numpy as np

from jumblesolver.wordle.strategy import MID_GAME, Effort, Level, Position, expected_guesses
from jumblesolver.wordle.table import Rows

# The first move has too many answers to play out with care. Both moves get the same rough play.
_FIRST_MOVE = Effort(1_200, 0, (Level(1, 0), Level(1, 30_000), Level(1, 3_000)))


def skill(position: Position, guess: int, best: int, is_first: bool) -> float:
    """1 for a move as good as ours, down to 0 for one that costs a whole guess more.

    On the last turn nothing is left to plan, and it is the move's chance as a share of ours.
    """
    if guess == best:
        return 1.0
    if position.left == 1:
        chances = dict(
            zip(position.answers.tolist(), position.table.weights[position.answers], strict=True)
        )
        return float(chances.get(guess, 0) / max(chances.values()))
    own, ours = expected_guesses(position, [guess, best], _FIRST_MOVE if is_first else MID_GAME)
    return min(max(1 - (own - ours), 0.0), 1.0)


def luck(position: Position, guess: int, after: Rows) -> float:
    """The chance of colours that would have left more to do, and half that of just as much."""
    table, answers = position.table, position.answers
    codes, weights = table.marks(np.array([guess]), answers)[:, 0], table.weights[answers]
    groups = np.unique(codes, return_inverse=True)[1]
    # What is left to do is the entropy of the words that remain. A win leaves less than any.
    shares = weights / np.bincount(groups, weights)[groups]
    entropy = np.bincount(groups, -shares * np.log(shares))[groups].round(2)
    to_do = np.where(codes == table.all_green, -1.0, entropy)
    own = to_do[answers.searchsorted(after[0])]
    return float(np.average((to_do > own) + (to_do == own) / 2, weights=weights))
