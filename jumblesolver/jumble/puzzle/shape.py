"""How the final answer is printed: its boxes, given words, punctuation and quotes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, count
from typing import NamedTuple, Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import capitals, counted

BOX = "_"
FREE = "*"  # The shape of any words.
MOST_FREE_WORDS = 5

# Each place is a letter, ? or a set such as [aeiou]. In a list of single words, * is any run.
Pattern = tuple[str, ...]

_LONGEST_INVENTED_RUN = 3  # Pieces.
_PIECE = re.compile(r"'?\w[\w']*")
_GAP = re.compile(r'(?:\s|,(?!"(?:\s|$)))+')


def letters_of(text: str) -> str:
    """
    >>> letters_of("didn't buy it")
    'didntbuyit'
    """
    return text if text.isalpha() else "".join(filter(str.isalpha, text))


def fill(pattern: str, letters: Iterable[str]) -> str:
    """The pattern with letters in its boxes. Boxes stay empty once the letters run out.

    >>> fill("____'_ __", "didnt")
    "didn't __"
    """
    source = iter(letters)
    return "".join(next(source, BOX) if mark == BOX else mark for mark in pattern)


class Piece(NamedTuple):
    """A word of the shape, or one part of a hyphenated word."""

    pattern: str  # Such as `____'_` or `the`.
    known: str  # The pattern, with the letters that the player has fixed.
    quoted: bool = False
    hyphenated: bool = False  # Whether a hyphen joins it to the piece before.

    @property
    def length(self) -> int:
        return len(self.pattern) - self.pattern.count("'")


@dataclass(frozen=True)
class Shape:
    """The answer as printed, with an underscore for each box.

    >>> shape = Shape.parse('"5" of 8')
    >>> shape.template
    '"_____" of ________'
    >>> shape.printed(["manor", "of", "speaking"])
    '"MANOR" OF SPEAKING'
    """

    template: str
    known: str = ""  # A letter or BOX for each of the first boxes.
    is_free: bool = False  # Whether the answer may divide the boxes into any words.
    pattern: Pattern = ()  # What the letters of a free shape have to fit.
    breaks: tuple[int, ...] = ()  # If the pattern has word breaks: the boxes before each.

    @classmethod
    def parse(cls, notation: str) -> Self:
        text = notation.replace("+", " ").strip()
        if text[:1] in "([" and text[-1:] in ")]":
            text = text[1:-1].strip()
        only_separators = all("," in gap for gap in _GAP.findall(text))
        text = _GAP.sub(lambda gap: ", " if "," in gap[0] and not only_separators else " ", text)
        if text.count('"') % 2:
            raise InputError("shape", "A quotation mark in the answer has no partner.")
        sizes = [int(size) for size in re.findall(r"\d+", text)]
        if 0 in sizes:
            raise InputError("shape", "A word of the answer cannot have 0 boxes.")
        _check_limit(sum(sizes) + text.count(BOX), "boxes", limits.ANSWER_LETTERS)
        template = re.sub(r"\d+", lambda size: BOX * int(size[0]), text.strip())
        if BOX not in template:
            raise InputError("shape", "Give the size of each answer word, as in 11 THE 4.")
        if odd := [c for c in template if c.isalnum() and not c.isalpha()]:
            raise InputError("shape", f"{odd[0]} in the answer is neither a size nor a letter.")
        _check_limit(len(_PIECE.findall(template)), "words", limits.ANSWER_WORDS)
        return cls(template)

    @classmethod
    def free(cls, boxes: int) -> Self:
        if not boxes:
            raise InputError("shape", "To search for any words, circle or give some letters.")
        _check_limit(boxes, "boxes", limits.ANSWER_LETTERS)
        return cls(BOX * boxes, is_free=True)

    @property
    def boxes(self) -> int:
        return self.template.count(BOX)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        known = fill(self.template, self.known)
        return tuple(
            Piece(
                match[0],
                known[match.start() : match.end()],
                quoted=self.template.count('"', 0, match.start()) % 2 == 1,
                hyphenated=bool(re.search(r"[\w']\"?-\"?$", self.template[: match.start()])),
            )
            for match in _PIECE.finditer(self.template)
        )

    @property
    def gaps(self) -> list[str]:
        """What is printed before each piece, and after the last."""
        return _PIECE.split(self.template)

    @cached_property
    def chains(self) -> tuple[range, ...]:
        """The pieces in runs that hyphens join. Most runs have one piece."""
        starts = [i for i, piece in enumerate(self.pieces) if not piece.hyphenated]
        return tuple(map(range, starts, [*starts[1:], len(self.pieces)]))

    @cached_property
    def _frame(self) -> str:
        """A format string with a place for every letter."""
        return re.sub(r"\w", "%s", self.template.replace("%", "%%"))

    @cached_property
    def _is_box(self) -> list[bool]:
        return [mark == BOX for mark in re.findall(r"\w", self.template)]

    @cached_property
    def length(self) -> int:
        """How many letters the answer has, given ones included."""
        return len(self._is_box)

    @cached_property
    def has_quotes(self) -> bool:
        return any(piece.quoted for piece in self.pieces)

    @cached_property
    def _owners(self) -> list[int]:
        """The number of the piece that each letter is in."""
        return [i for i, piece in enumerate(self.pieces) for _ in range(piece.length)]

    def may_pun(self, places: range) -> bool:
        """Whether the letters in some places can be heard together as something else."""
        if not self.has_quotes:
            return any(self._is_box[places.start : places.stop])
        pieces = self.pieces[self._owners[places[0]] : self._owners[places[-1]] + 1]
        quoted = [piece.quoted for piece in pieces]
        return all(quoted) or (any(quoted) and all(piece.hyphenated for piece in pieces[1:]))

    def runs_to_invent(self) -> list[range]:
        """The runs of pieces that may hold a spelling that no dictionary has, shortest first."""
        chains = self.chains
        runs = [
            range(chains[start].start, chains[start + size - 1].stop)
            for size in range(1, _LONGEST_INVENTED_RUN + 1)
            for start in range(len(chains) - size + 1)
        ]
        edges = list(accumulate((piece.length for piece in self.pieces), initial=0))
        return [run for run in runs if self.may_pun(range(edges[run.start], edges[run.stop]))]

    def printed(self, words: Sequence[str]) -> str:
        """The answer as the paper prints it, with any hyphen or apostrophe that was left out.

        >>> Shape.parse("5 4 4").printed(["didn't", "purrfect"])
        "DIDN'T PURR-FECT"
        """
        if self.is_free:
            return capitals(" ".join(words))
        cut, gaps = self.words(letters_of("".join(words))), self.gaps
        place = 0
        for word in words:
            first = self._owners[place]
            place += len(letters_of(word))
            last = self._owners[place - 1]
            if first == last and "'" not in cut[first]:
                cut[first] = word
            for inner in range(first + 1, last + 1):
                if gaps[inner] == " " and (not self.has_quotes or not word.isalpha()):
                    has_apostrophe = cut[inner] == "s" or word.startswith(f"{cut[first]}'")
                    gaps[inner] = "'" if has_apostrophe else "-"
        return capitals("".join(map(str.__add__, gaps, [*cut, ""])))

    def words(self, letters: str) -> list[str]:
        """The letters of the whole answer, cut into one word for each piece."""
        return _PIECE.findall(self._frame % tuple(letters))

    def in_boxes(self, letters: str) -> str:
        """Those of the answer's letters that are not given."""
        return "".join(compress(letters, self._is_box))

    def laid_out(self, text: str = "") -> Iterator[list[tuple[int, str]]]:
        """Each word of an answer, or else of the template, as (box number, mark) pairs.

        What is not in a box has the number 0.
        """
        numbers, is_box = count(1), iter(self._is_box)
        for word in (text or capitals(self.template)).split():
            boxed = [(mark == BOX or mark.isalpha()) and next(is_box) for mark in word]
            yield [(next(numbers) if box else 0, m) for box, m in zip(boxed, word, strict=True)]

    def describe(self) -> str:
        return counted(self.boxes, "box", "boxes")

    def showing(self, letters: str) -> str:
        """The shape as printed, with these letters, some of which may be BOX, in its boxes."""
        return capitals(fill(self.template, letters))


def _check_limit(number: int, things: str, limit: int) -> None:
    if number > limit:
        raise InputError("shape", f"The answer has {number:,} {things}; the limit is {limit}.")
