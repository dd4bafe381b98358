"""A set of tiles, and how typed text turns into the letters on them."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from jumblesolver.segmenter.first import Segmenter

BLANK = "?"


class Tile(NamedTuple):
    points: int
    count_in_bag: int | None


@dataclass(frozen=True)
class Rules:
    """A language's folding. A letter that has a tile of its own is never folded."""

    replace: Mapping[str, str] = field(default_factory=dict)  # Letters, as typed or in capitals.
    spellings: Mapping[str, str] = field(default_factory=dict)  # Of tiles of several letters.
    drop: Sequence[str] = ()  # Combining marks by their Unicode names, or "all".
    never_split: Sequence[str] = ()
    keep_case: bool = False

    def drops(self, mark: str) -> bool:
        name = unicodedata.name(mark, "").removeprefix("COMBINING ").lower()
        return bool(unicodedata.combining(mark)) and ("all" in self.drop or name in self.drop)


class _Memo(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = self._convert(chr(code))
        return self[code]


@dataclass(frozen=True)
class TileSet:
    code: str
    language: str
    tiles: Mapping[str, Tile]
    rules: Rules = field(default_factory=Rules)
    edition: str = ""
    note: str = ""

    @cached_property
    def points(self) -> dict[str, int]:
        return {BLANK: 0} | {name: tile.points for name, tile in self.tiles.items()}

    @cached_property
    def bag(self) -> dict[str, int]:
        """How many there are of each tile, where that is known."""
        return {name: count for name, (_, count) in self.tiles.items() if count is not None}

    @cached_property
    def scarcer_than(self) -> Callable[[int], set[str]]:
        """The tiles of which the bag holds fewer than a number."""
        return lru_cache(lambda number: {name for name, held in self.bag.items() if held < number})

    @cached_property
    def splittable(self) -> set[str]:
        """The tiles that begin with a shorter one, which some tile could then follow."""
        initials = {name[0] for name in self.points}
        return {
            name
            for name in self.points
            for cut in range(1, len(name))
            if name[:cut] in self.points and name[cut] in initials
        }

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(self.points)

    def spell(self, word: str) -> str:
        """A typed word in the letters of the tiles. A letter that has no tile is left in."""
        word = word.translate(self._folds)
        for spelling, tile in self.rules.spellings.items():
            word = word.replace(spelling, tile)
        return word

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(self.tiles))

    @cached_property
    def _folds(self) -> _Memo:
        return _Memo(self._fold)

    def _fold(self, typed: str) -> str:
        rules = self.rules
        letter = typed if rules.keep_case else typed.upper()
        for form in (typed, letter):
            if form in rules.replace:
                return rules.replace[form]
        if letter in self._letters:
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        for kept in (*parts[1:], ""):  # Of two accents, one may have a tile.
            plain = "".join(c for c in parts if c == kept or not rules.drops(c))
            if (plain := unicodedata.normalize("NFC", plain)) in self._letters:
                break
        if plain in (typed, letter):
            return letter
        return "".join(map(self._fold, plain))
