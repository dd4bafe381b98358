"""The search at its plainest. It is too slow for a long answer, and the tests' oracle."""

from collections import Counter
from collections.abc import Iterator, Sequence

from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.words.phrases.model import Words

Bag = Counter[str]


def answers(bag: Bag, sizes: Sequence[int], words: Sequence[str]) -> Iterator[Words]:
    """Every way to fill some boxes with words, from a bag of letters.

    >>> list(answers(Counter("cdeeflot"), [4, 4], ["cold", "feet", "left", "tea"]))
    [('cold', 'feet'), ('feet', 'cold')]
    """
    if not sizes:
        yield ()
        return
    for word in words:
        if len(word) == sizes[0] and (rest := without(word, bag)) is not None:
            for others in answers(rest, sizes[1:], words):
                yield word, *others


def without(word: str, bag: Bag) -> Bag | None:
    """What a word leaves, or None if the bag cannot spell it. A blank stands for any letter.

    >>> without("tea", Counter("a?st")), without("tea", Counter("ast"))
    (Counter({'s': 1}), None)
    """
    lacking = (Counter(word) - bag).total()
    return bag - Counter(word + BLANK * lacking) if lacking <= bag[BLANK] else None
