"""How much a run of letters with no spaces looks like English.

A text's cost is that of the cheapest way to cut it into words and stray characters. A word costs
minus its log probability, in whole hundredths of a nat, so that equal costs are exactly equal.
"""

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.phrases.model import Phrases

_STRAY_LETTER = 1_100  # The cost of a letter that is in no word,
_RARE_LETTER = 200  # and what is added if it is a rare one.
_STRAY_OTHER = 1_400  # That of a digit or a mark.
_RARE_LETTERS = frozenset("bfgjkpqvwxyz")
_RAREST = 60  # A SCOWL size.


class English:
    def __init__(self, library: Library) -> None:
        phrases = library.get(Phrases)
        words = [
            word
            for word, grade in library.get(lexicon).items()
            if word.isalpha()
            and (len(word) > 1 or word in "ai")
            and (grade.size <= _RAREST or (len(word) > 3 and phrases.knows(word)))
        ]
        costs = (-100 * phrases.alone(phrases.terms(words))).round().astype(int)
        self.word_costs: dict[str, int] = dict(zip(words, costs.tolist(), strict=True))
        self.prefixes = {word[:end] for word in words for end in range(len(word))}

    def cost(self, text: str) -> int:
        """
        >>> english = English(Library())
        >>> english.cost("HELLOWORLD") < english.cost("HELLOWORDL") < english.cost("CDCACHCHDA")
        True
        """
        letters = [character.lower() for character in text]
        from_place = [0] * (len(letters) + 1)
        for start in reversed(range(len(letters))):
            least, word = stray_cost(letters[start]) + from_place[start + 1], ""
            for end in range(start, len(letters)):
                word += letters[end]
                if word in self.word_costs:
                    least = min(least, self.word_costs[word] + from_place[end + 1])
                if word not in self.prefixes:
                    break
            from_place[start] = least
        return from_place[0]


def stray_cost(text: str) -> int:
    """The cost of characters that are in no word."""
    return sum(
        _STRAY_LETTER + _RARE_LETTER * (c in _RARE_LETTERS) if c.isalpha() else _STRAY_OTHER
        for c in text.strip()
    )
