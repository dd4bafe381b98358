"""Many setters make a key from a keyword, with the rest of the alphabet after it in order.

Under such a key, neighbouring symbols often stand for letters that are close together. That can
settle a rare letter which English leaves open, as in LIVE or LIKE.
"""

import numpy as np

from jumblesolver.ciphers.substitution.keys import LETTERS, Ciphertext, Keys
from jumblesolver.words.phrases.trigrams import Nats

_FROM_A_KEYWORD = 0.5  # The share of keys.
_SHORT_STEPS = 0.3, 0.15, 0.07  # The chance that the next symbol's letter is 1, 2 or 3 further on.

_STEP_CHANCES = np.full(LETTERS, (1 - sum(_SHORT_STEPS)) / (LETTERS - 1 - len(_SHORT_STEPS)))
_STEP_CHANCES[1 : 1 + len(_SHORT_STEPS)] = _SHORT_STEPS


def keyword_nats(text: Ciphertext, keys: Keys) -> Nats:
    """The log of how much likelier each key is than if all keys were drawn at random.

    >>> keys = np.array([[7, 8, 10, 11, 12], [7, 2, 20, 11, 0]])
    >>> keyword_nats(Ciphertext(np.arange(5), None), keys).round().tolist()
    [7.0, -1.0]
    """
    steps = np.diff(keys[:, text.used()]) % LETTERS
    odds = (_STEP_CHANCES[steps] * (LETTERS - 1)).prod(axis=1)
    return np.asarray(np.log(1 - _FROM_A_KEYWORD + _FROM_A_KEYWORD * odds))
