"""The best key for a text, and the symbols for which another letter fits nearly as well."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from jumblesolver.ciphers.substitution.candidates import keys_by_four_grams, keys_by_words
from jumblesolver.ciphers.substitution.four_grams import FourGrams
from jumblesolver.ciphers.substitution.keys import (
    LETTERS,
    LONGEST_WORD,
    Ciphertext,
    Fixed,
    Key,
    Keys,
    Word,
    free_symbols,
    swaps,
)
from jumblesolver.ciphers.substitution.named_keys import NamedKey, are_letters, named_keys
from jumblesolver.ciphers.substitution.scoring import Scorer, keyword_nats
from jumblesolver.ciphers.substitution.vocabulary import Vocabulary
from jumblesolver.core.library import Library
from jumblesolver.words.phrases.trigrams import Nats

_CLEAR_NATS = 3.0  # Of 1,000 random texts, none reached this under a named key.
_UNSURE_NATS = 4.0  # A letter is unsure if another is at least 1/55 as likely.
_CERTAIN_NATS = 20.0  # Over random letters, and over the present key.
_BACKWARDS_NATS = -2.0
_WORD_GAP_NATS = 2.5  # For each of the user's gaps that falls between words, and not by chance.
_FEWEST_BLOCKS = 6  # Fewer groups of one length may well be words.
_NAMED_SCORED = 40
_MOST_SWAPS = 20
_WORDS_PUT_OFF, _SEEDS = (0, 1, 3), (0, 1, 2, 3)  # For each try: with word breaks, and without.
# A long text is judged by its start, and by the passages around each symbol's first uses.
_FIRST_SYMBOLS, _USES, _PASSAGE_SYMBOLS = 300, 6, 24


class Solution(NamedTuple):
    key: Key
    nats: float  # The log odds of English under this key, against random letters.
    is_spaced: bool  # Whether the user's gaps are those between words.
    other_letters: dict[int, int]  # For the unsure symbols, with the least sure first.
    named: NamedKey | None = None
    is_backwards: bool = False

    @property
    def is_clear(self) -> bool:
        return self.nats > _CLEAR_NATS


def best_named_key(
    words: Sequence[Word], tokens: Sequence[str], fixed: Fixed, library: Library
) -> Solution | None:
    """`tokens` has the token for each symbol. Letters are tried backwards too."""
    agreeing = [
        (named, letters)
        for named, letters in named_keys(tokens)
        if all(letters[symbol] == letter for symbol, letter in fixed.items())
    ]
    if not agreeing:
        return None
    keys = np.array([letters for _, letters in agreeing])
    priors, solutions = np.array([named.nats for named, _ in agreeing]), []
    sample = _passages(words)
    ways = [(sample, False, 0.0)]
    if are_letters(tokens):
        ways.append(([word[::-1] for word in reversed(sample)], True, _BACKWARDS_NATS))
    for own_words, is_backwards, way_nats in ways:
        for text in _spacings(own_words):
            rough = priors + library.get(FourGrams).of_each_letter(text.decoded(keys)).sum(axis=0)
            rows = np.argsort(-rough, kind="stable")[:_NAMED_SCORED]
            scores = library.get(Scorer).scores(text, keys[rows]) + priors[rows] + way_nats
            named, _ = agreeing[rows[scores.argmax()]]
            solution = _solution(text, keys[rows], scores)
            solutions.append(solution._replace(named=named, is_backwards=is_backwards))
    return max(solutions, key=lambda solution: solution.nats)


def best_key(words: Sequence[Word], fixed: Fixed, library: Library) -> Solution:
    """Gaps are word breaks. If they are even, or that gives no English, also try without them."""
    first, *others = _spacings(_passages(words))
    solution, may_be_blocks = _searched(first, fixed, library), _have_one_length(words)
    if others and (may_be_blocks or not solution.is_clear):
        unspaced = _searched(others[0], fixed, library)
        if unspaced.nats > solution.nats and (may_be_blocks or unspaced.is_clear):
            return unspaced
    return solution


def corrected(
    present: Solution, afresh: Solution, words: Sequence[Word], fixed: Fixed, library: Library
) -> Solution:
    """The present key, changed only by swapping in the fixed letters.

    A right letter so swapped in can spoil no other. The key that a search finds `afresh` may, so it
    is taken only if it is certain, or if the text is one word, which leaves no other to spoil.
    """
    if present.is_backwards or (len(words) == 1 and present.is_spaced):
        return afresh
    found = present.key.tolist()
    key = np.array(found + sorted(set(range(LETTERS)) - set(found)))
    for symbol, letter in fixed.items():
        key[key == letter], key[symbol] = key[symbol], letter
    texts = list(_spacings(_passages(words)))
    text = texts[0] if present.is_spaced else texts[-1]
    keys = np.vstack([key, key[swaps(free_symbols(fixed), text.used())]])
    scores = library.get(Scorer).scores(text, keys) + keyword_nats(text, keys)
    swapped = _solution(text, keys, scores - _log_keys(text, fixed), best=0)
    is_certain = afresh.nats > max(swapped.nats, 0) + _CERTAIN_NATS
    return afresh if is_certain else swapped


def _searched(text: Ciphertext, fixed: Fixed, library: Library) -> Solution:
    """A search can go astray, so it is tried in other ways until one gives clear English."""
    if text.starts is None:
        tries = (keys_by_four_grams(text, fixed, library.get(FourGrams), seed) for seed in _SEEDS)
    else:
        tries = (keys_by_words(text, fixed, library.get(Vocabulary), n) for n in _WORDS_PUT_OFF)
    solutions = []
    for keys in tries:
        solutions.append(_best_of(keys, text, fixed, library))
        if solutions[-1].is_clear:
            break
    return max(solutions, key=lambda solution: solution.nats)


def _best_of(keys: Keys, text: Ciphertext, fixed: Fixed, library: Library) -> Solution:
    keys, scores = _polished(text, keys, fixed, library.get(Scorer))
    return _solution(text, keys, scores - _log_keys(text, fixed))


def _log_keys(text: Ciphertext, fixed: Fixed) -> float:
    """Of how many keys there are to choose from."""
    return math.log(math.perm(LETTERS - len(fixed), len(set(text.used()) - set(fixed))))


def _passages(words: Sequence[Word]) -> list[Word]:
    """Enough of the text to settle every symbol. What is too long for a word comes in pieces."""
    passages, passage, uses = list[Word](), list[Word](), Counter[int]()
    pieces = (w[n : n + LONGEST_WORD] for w in words for n in range(0, len(w), LONGEST_WORD))
    settled, size = set[int](), 0
    for piece in pieces:
        passage.append(piece)
        size += len(piece)
        if size >= _PASSAGE_SYMBOLS:
            if uses.total() < _FIRST_SYMBOLS or not settled.issuperset(chain(*passage)):
                passages += passage
                uses.update(chain(*passage))
                settled = {symbol for symbol, count in uses.items() if count >= _USES}
            passage, size = [], 0
    return passages + passage


def _spacings(words: Sequence[Word]) -> Iterator[Ciphertext]:
    """The text with its gaps as word breaks, if they can be, and then with no gaps.

    >>> [len(list(_spacings([(0, 1, 2)] * groups))) for groups in (5, 6)]
    [2, 1]
    """
    symbols, lengths = np.array([*chain(*words)]), [len(word) for word in words]
    are_blocks = len(words) >= _FEWEST_BLOCKS and _have_one_length(words)
    if not are_blocks and 2 * lengths.count(LONGEST_WORD) < len(words):
        yield Ciphertext(symbols, np.cumsum([0, *lengths[:-1]]))
    yield Ciphertext(symbols, None)


def _have_one_length(words: Sequence[Word]) -> bool:
    """As blocks do. The last may be shorter."""
    return len({len(word) for word in words[:-1]}) <= 1 and len(words[-1]) <= len(words[0])


def _polished(text: Ciphertext, keys: Keys, fixed: Fixed, scorer: Scorer) -> tuple[Keys, Nats]:
    """Swap two letters of the best key while that helps. Gives every key tried, with its score."""

    def scored(keys: Keys) -> Nats:
        return scorer.scores(text, keys) + keyword_nats(text, keys)

    scores, changes = scored(keys), swaps(free_symbols(fixed), text.used())
    for _ in range(_MOST_SWAPS if len(changes) else 0):
        best = scores.argmax()
        nearby = keys[best][changes]
        keys, scores = np.concatenate([keys, nearby]), np.append(scores, scored(nearby))
        if scores.argmax() == best:
            break
    return keys, scores


def _solution(text: Ciphertext, keys: Keys, scores: Nats, best: int | None = None) -> Solution:
    """The best of some keys. A symbol is unsure if one nearly as good gives it another letter."""
    others = np.argsort(-scores, kind="stable").tolist()
    best = others[0] if best is None else best
    other_letters: dict[int, int] = {}
    for row in (row for row in others if scores[best] - scores[row] < _UNSURE_NATS):
        for symbol in text.used():
            if keys[row, symbol] != keys[best, symbol]:
                other_letters.setdefault(symbol, int(keys[row, symbol]))
    nats = scores[best] - _as_random_letters(text)
    if text.starts is not None:
        nats += _WORD_GAP_NATS * (len(text.starts) - 1)
    return Solution(keys[best], float(nats), text.starts is not None, other_letters)


def _as_random_letters(text: Ciphertext) -> float:
    """Its log probability, if they are drawn from all 26, or from just a few as in Bacon's code."""
    size, kinds = int(np.count_nonzero(text.symbols >= 0)), min(len(text.used()), LETTERS)
    from_a_few = -math.log(math.comb(LETTERS, kinds)) - size * math.log(kinds)
    return max(-size * math.log(LETTERS), from_a_few)
