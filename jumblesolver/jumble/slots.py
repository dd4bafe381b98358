"""Which words can stand in each part of a shape."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from jumblesolver.jumble.shape import BOX, Piece, Shape, fill, letters_of
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of

Words = dict[str, tuple[str, ...]]  # By the sorted letters that they take from the pool.


class Slot(NamedTuple):
    """The words that can cover a run of pieces."""

    pieces: range
    words: Words
    # EYESIGHT in `3-5` prints the same as EYE and SIGHT, so it may be scored but not counted.
    repeats: frozenset[str] = frozenset()


@dataclass(frozen=True)
class SlotMaker:
    vocabulary: Vocabulary
    letters: str  # As many of each letter as any pool has.
    leave_out: Collection[str]

    def slots(self, shape: Shape) -> list[Slot]:
        """A slot for each piece, and one more for each hyphenated run as a single word."""
        words = {piece: self._piece_words(piece) for piece in set(shape.pieces)}
        slots = [Slot(range(i, i + 1), words[piece]) for i, piece in enumerate(shape.pieces)]
        for run in shape.chains:
            pieces = shape.pieces[run.start : run.stop]
            if len(pieces) > 1 and any(BOX in piece.pattern for piece in pieces):
                joined = self._joined_words(pieces)
                parts = [set(_all(words[piece])) for piece in pieces]
                repeats = (
                    w for w in _all(joined) if all(map(set.__contains__, parts, _cut(w, pieces)))
                )
                slots.append(Slot(run, joined, frozenset(repeats)))
        return slots

    def _piece_words(self, piece: Piece) -> Words:
        if BOX not in piece.pattern:
            return {"": (piece.pattern,)}
        if piece.known == BOX * piece.length and piece.length > 1 and not self.leave_out:
            return self.vocabulary.index.within(self.letters, piece.length)
        return self._fitting(self._spellings(piece), piece.pattern, piece.known)

    def _joined_words(self, pieces: tuple[Piece, ...]) -> Words:
        pattern = "".join(piece.pattern for piece in pieces)
        known = "".join(piece.known for piece in pieces)
        hyphenated = _matcher("-".join(piece.pattern for piece in pieces))
        compounds = self.vocabulary.punctuated.get(len(pattern) + len(pieces) - 1, [])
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
            words = _all(self.vocabulary.index.within(letters + spare, length))
            return (word for word in words if word not in self.leave_out)

        if "'" not in piece.pattern:
            yield from plain(length, lone=piece.quoted)
            return
        yield from self.vocabulary.punctuated.get(len(piece.pattern), [])
        if piece.pattern.startswith("'"):  # 'EM, 'N'
            yield from (
                fill(re.sub(r"\w", BOX, piece.pattern), w) for w in plain(length, lone=True)
            )
        elif piece.pattern.endswith("'"):  # BOYS', ROAMIN'
            yield from (f"{w}'" for w in plain(length, lone=True) if w[-1] == "s" or length == 1)
            yield from (f"{w[:-1]}'" for w in plain(length + 1, "g") if w.endswith("ing"))
        else:  # DOG'S, A'S
            yield from (f"{word}'s" for word in plain(length - 1, lone=True))

    def _fitting(self, spellings: Iterable[str], pattern: str, known: str) -> Words:
        pool = Counter(self.letters)
        words = defaultdict(list)
        for word in dict.fromkeys(filter(_matcher(known).fullmatch, spellings)):
            key = key_of("".join(c for c, mark in zip(word, pattern, strict=True) if mark == BOX))
            if word not in self.leave_out and all(key.count(c) <= pool[c] for c in key):
                words[key].append(word)
        return {key: tuple(group) for key, group in words.items()}


def _matcher(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(BOX, r"\w"))


def _all(words: Words) -> Iterator[str]:
    return chain.from_iterable(words.values())


def _cut(word: str, pieces: Iterable[Piece]) -> Iterator[str]:
    for piece in pieces:
        yield word[: len(piece.pattern)]
        word = word[len(piece.pattern) :]
