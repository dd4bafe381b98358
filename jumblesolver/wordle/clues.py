"""What the colours say about the answer. A word is a string with one character a symbol."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

GREEN, YELLOW, GREY = "G", "Y", "B"


class ContradictionError(ValueError):
    """Colours that no word could have earned. They are those of some symbols, or of one place."""

    def __init__(self, message: str, symbols: str, place: int | None = None) -> None:
        super().__init__(message)
        self.symbols, self.place = symbols, place


class Guess(NamedTuple):
    row: int  # From 1.
    word: str
    marks: str


def marks_of(guess: str, answer: str) -> str:
    """
    >>> marks_of("geese", "these")
    'BBGGG'
    """
    unmatched, marks = [a for g, a in zip(guess, answer, strict=True) if g != a], ""
    for guessed, right in zip(guess, answer, strict=True):
        marks += GREEN if guessed == right else YELLOW if guessed in unmatched else GREY
        if marks[-1] == YELLOW:
            unmatched.remove(guessed)
    return marks


@dataclass
class Clues:
    length: int
    show: Callable[[str], str] = str.upper
    greens: dict[int, str] = field(default_factory=dict)
    not_at: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    least: Counter[str] = field(default_factory=Counter)
    most: dict[str, int] = field(default_factory=dict)

    def add_guess(self, guess: str, marks: str) -> None:
        """A grey beside a colour on the same symbol gives its exact count.

        >>> clues = Clues(5)
        >>> clues.add_guess("geese", "BBBGG")
        >>> clues.least["e"], clues.most["e"]
        (1, 1)
        """
        coloured = Counter(s for s, mark in zip(guess, marks, strict=True) if mark != GREY)
        grey = set()
        for place, (symbol, mark) in enumerate(zip(guess, marks, strict=True)):
            if mark == GREEN:
                self._fix(place, symbol)
                continue
            self.not_at[place].add(symbol)
            if mark == GREY:
                grey.add(symbol)
                self._cap(symbol, coloured[symbol])
            elif symbol in grey:
                raise ContradictionError(
                    f"{self.show(symbol)} is grey and then yellow, but the first one takes the "
                    "yellow. Swap the two colours.",
                    symbol,
                )
        self.least |= coloured
        self._check()

    def add_constraints(self, greens: dict[int, str], yellows: dict[int, str], greys: str) -> None:
        """A grey that is also given a colour means that there are no more of it."""
        for place, symbol in greens.items():
            self._fix(place, symbol)
        for place, symbols in yellows.items():
            self.not_at[place].update(symbols)
        yellow = "".join(yellows.values())
        self.least |= Counter(set(yellow)) | Counter(self.greens.values())
        for symbol in greys:
            given = list(greens.values()).count(symbol) + yellow.count(symbol)
            self._cap(symbol, max(given, self.least[symbol]))
        self._check()

    def allows(self, word: str) -> bool:
        counts = Counter(word)
        return (
            all(word[place] == symbol for place, symbol in self.greens.items())
            and not any(word[place] in symbols for place, symbols in self.not_at.items())
            and self.least <= counts
            and all(counts[symbol] <= most for symbol, most in self.most.items())
        )

    def colours(self) -> dict[str, str]:
        """The best colour that each tried symbol has earned, as on the game's keyboard."""
        return (
            dict.fromkeys(self.most, GREY)
            | dict.fromkeys(self.least, YELLOW)
            | dict.fromkeys(self.greens.values(), GREEN)
        )

    def _fix(self, place: int, symbol: str) -> None:
        if self.greens.setdefault(place, symbol) != symbol:
            other = self.show(self.greens[place])
            raise ContradictionError(
                f"{self.show(symbol)} is green in place {place + 1}, where {other} is green too.",
                symbol + self.greens[place],
                place,
            )

    def _cap(self, symbol: str, count: int) -> None:
        self.most[symbol] = min(self.most.get(symbol, count), count)

    def _check(self) -> None:
        self.least |= Counter(self.greens.values())
        for place, symbol in self.greens.items():
            if symbol in self.not_at[place]:
                raise ContradictionError(
                    f"{self.show(symbol)} is both green and not green in place {place + 1}.",
                    symbol,
                    place,
                )
        for symbol, least in self.least.items():
            name, most = self.show(symbol), self.most.get(symbol, least)
            if most == 0:
                raise ContradictionError(f"{name} is both grey and in the word.", symbol)
            if most < least:
                raise ContradictionError(
                    f"{name} is in the word at least {least} times, but a grey allows only {most}.",
                    symbol,
                )
            if sum(self._may_stand(symbol, place) for place in range(self.length)) < least:
                raise ContradictionError(
                    f"{name} is in the word, but no place is left for it.", symbol
                )
        if self.least.total() > self.length:
            names = ", ".join(map(self.show, self.least.elements()))
            raise ContradictionError(
                f"{names} cannot all fit in {self.length} places.", "".join(self.least)
            )

    def _may_stand(self, symbol: str, place: int) -> bool:
        return self.greens.get(place, symbol) == symbol and symbol not in self.not_at[place]
