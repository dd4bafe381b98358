"""How much a run of letters with no spaces looks like English.

A text's cost is that of the cheapest way to cut it into words and stray characters. A word costs
minus its log probability, in whole hundredths of a nat, so that equal costs are exactly equal.
"""

import re
from functools import cached_property, lru_cache
from string import ascii_lowercase

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.grades import Grade, lexicon
from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.strings import WORDS_REMEMBERED

_STRAY_LETTER = 1_100  # The cost of a letter that is in no word,
_STRAY_RARE_LETTER = 1_300  # and of a rare one.
_STRAY_OTHER = 1_400  # That of a digit or a mark.
_RARE_LETTERS = frozenset("bfgjkpqvwxyz")
_PUNCTUATION = 450  # That of a digit or a mark in a message.
_RANDOM_LETTER, _BENEFIT_OF_DOUBT = 350, 600
_LONGEST_WORD = 16
_RAREST = 60  # A SCOWL size.


class English:
    def __init__(self, library: Library) -> None:
        self._phrases, self._grades = library.get(Phrases), library.get(lexicon)
        self._word_cost = lru_cache(WORDS_REMEMBERED)(self._find_word_cost)

    def _counts(self, word: str, grade: Grade) -> bool:
        is_known = grade.size <= _RAREST or (len(word) > 3 and self._phrases.knows(word))
        return word.isalpha() and (len(word) > 1 or word in "ai") and is_known

    def _find_word_cost(self, word: str) -> int | None:
        if word.count("?") == 1:  # An unknown letter.
            costs = (self._word_cost(word.replace("?", letter)) for letter in ascii_lowercase)
            return min(filter(None, costs), default=None)
        grade = self._grades.get(word)
        return (
            round(-100 * self._phrases.word(word)) if grade and self._counts(word, grade) else None
        )

    @cached_property
    def word_costs(self) -> dict[str, int]:
        """All of them, for a search. This takes a while, so `cost` does without."""
        words = [word for word, grade in self._grades.items() if self._counts(word, grade)]
        costs = (-100 * self._phrases.alone(self._phrases.terms(words))).round().astype(int)
        return dict(zip(words, costs.tolist(), strict=True))

    @cached_property
    def prefixes(self) -> set[str]:
        return {word[:end] for word in self.word_costs for end in range(len(word))}

    def cost(self, text: str) -> int:
        """
        >>> english = English(Library())
        >>> english.cost("HELLOWORLD") < english.cost("HELLOWORDL") < english.cost("CDCACHCHDA")
        True
        """
        letters = text.lower()
        from_place = [0] * (len(letters) + 1)
        for start in reversed(range(len(letters))):
            least = no_word_cost(letters[start]) + from_place[start + 1]
            for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
                if (cost := self._word_cost(letters[start:end])) is not None:
                    least = min(least, cost + from_place[end])
            from_place[start] = least
        return from_place[0]

    def prose_cost(self, text: str) -> int:
        """The same for a message: it has some digits and punctuation, and lines may break words."""
        text = text.replace("\n", "")
        letters = re.sub(r"[\d.,:;!'\"-]|\?(?![A-Za-z])", "", text)
        return self.cost(letters) + _PUNCTUATION * (len(text) - len(letters))

    def reads_well(self, text: str, strictly: bool = False) -> bool:
        """Whether a message is about as likely to be English as to be random letters.

        `strictly` asks that it be clearly likelier.

        >>> [English(Library()).reads_well(text) for text in ("Hi, Bob!", "CDCACHCHDA", "1234")]
        [True, False, False]
        """
        marks = "".join(text.split())
        is_wordy = 2 * sum(map(str.isalpha, marks)) >= len(marks) > 0
        margin = -_BENEFIT_OF_DOUBT if strictly else _BENEFIT_OF_DOUBT
        known = len(marks) - len(re.findall(r"\?[A-Za-z]", text))  # An unknown letter fits either.
        return is_wordy and self.prose_cost(text) <= _RANDOM_LETTER * known + margin


def no_word_cost(text: str) -> int:
    """The cost of characters that are in no word."""
    return sum(map(_no_word_cost, text.strip()))


def _no_word_cost(character: str) -> int:
    if character in _RARE_LETTERS:
        return _STRAY_RARE_LETTER
    return _STRAY_LETTER if character.isalpha() else _STRAY_OTHER
