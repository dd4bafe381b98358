"""Which words can stand in each part of a shape."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from jumblesolver.jumble.puzzle.shape import BOX, Piece, Shape, fill, letters_of
from jumblesolver.jumble.search.stock import Stock, Stockroom
from jumblesolver.words.anagrams import key_of

ByKey = dict[str, list[str]]  # By the sorted letters that they take from the pool.


class Slot(NamedTuple):
    """The words that can cover a run of pieces."""

    pieces: range
    stock: Stock


@dataclass(frozen=True)
class SlotMaker:
    stockroom: Stockroom
    letters: str  # As many of each letter as any pool has.
    leave_out: Collection[str]

    def slots(self, shape: Shape) -> list[Slot]:
        """A slot for each piece, and one more for each hyphenated run as a single word."""
        stocks = {piece: self._stock(piece) for piece in set(shape.pieces)}
        slots = [Slot(range(i, i + 1), stocks[piece]) for i, piece in enumerate(shape.pieces)]
        for run in (run for run in shape.chains if len(run) > 1):
            pieces = shape.pieces[run.start : run.stop]
            if boxes := sum(piece.pattern.count(BOX) for piece in pieces):
                joined = self._joined_words(pieces)
                # EYESIGHT in `3-5` prints the same as EYE and SIGHT: it is scored, but not counted.
                parts = [slots[i].stock.words() for i in run]
                repeats = {
                    word
                    for word in chain.from_iterable(joined.values())
                    if all(map(set.__contains__, parts, _cut(word, pieces)))
                }
                slots.append(Slot(run, self.stockroom.of(joined, boxes, repeats)))
        return slots

    def _stock(self, piece: Piece) -> Stock:
        if piece.known == BOX * piece.length and piece.length > 1 and not self.leave_out:
            return self.stockroom.within(self.letters, piece.length)
        if not (boxes := piece.pattern.count(BOX)):
            return self.stockroom.of({"": [piece.pattern]}, 0)
        words = self._fitting(self._spellings(piece), piece.pattern, piece.known)
        return self.stockroom.of(words, boxes)

    def _joined_words(self, pieces: tuple[Piece, ...]) -> ByKey:
        pattern = "".join(piece.pattern for piece in pieces)
        known = "".join(piece.known for piece in pieces)
        hyphenated = _matcher("-".join(piece.pattern for piece in pieces))
        compounds = self.stockroom.vocabulary.punctuated.get(len(pattern) + len(pieces) - 1, [])
        spellings = chain(
            self._spellings(Piece(pattern, known, quoted=False, hyphenated=False)),
            (word.replace("-", "") for word in compounds if hyphenated.fullmatch(word)),
        )
        return self._fitting(spellings, pattern, known)

    def _spellings(self, piece: Piece) -> Iterator[str]:
        """Every word that a piece might be, and some more for `_fitting` to throw out."""
        letters, length = self.letters + letters_of(piece.pattern), piece.length

        def plain(length: int, spare: str = "", lone: bool = False) -> Iterable[str]:
            if lone and length == 1:
                return sorted(set(letters))
            words = self.stockroom.vocabulary.index.within(letters + spare, length)
            return (word for word in words if word not in self.leave_out)

        if "'" not in piece.pattern:
            yield from plain(length, lone=piece.quoted)
            return
        yield from self.stockroom.vocabulary.punctuated.get(len(piece.pattern), [])
        if piece.pattern.startswith("'"):  # 'EM, 'N'
            yield from (
                fill(re.sub(r"\w", BOX, piece.pattern), w) for w in plain(length, lone=True)
            )
        elif piece.pattern.endswith("'"):  # BOYS', ROAMIN'
            yield from (f"{w}'" for w in plain(length, lone=True) if w[-1] == "s" or length == 1)
            yield from (f"{w[:-1]}'" for w in plain(length + 1, "g") if w.endswith("ing"))
        else:  # DOG'S, A'S
            yield from (f"{word}'s" for word in plain(length - 1, lone=True))

    def _fitting(self, spellings: Iterable[str], pattern: str, known: str) -> ByKey:
        pool = Counter(self.letters)
        words = defaultdict(list)
        for word in dict.fromkeys(filter(_matcher(known).fullmatch, spellings)):
            key = key_of("".join(c for c, mark in zip(word, pattern, strict=True) if mark == BOX))
            if word not in self.leave_out and all(key.count(c) <= pool[c] for c in key):
                words[key].append(word)
        return words


def _matcher(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(BOX, r"\w"))


def _cut(word: str, pieces: Iterable[Piece]) -> Iterator[str]:
    for piece in pieces:
        yield word[: len(piece.pattern)]
        word = word[len(piece.pattern) :]
