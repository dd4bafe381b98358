"""Slots: the words that could fill each part of a shape.

Most slots are one word of the shape. A hyphenated run has a slot for each part, and one for the
whole. So have two pieces between which the user may have left out a hyphen or an apostrophe.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, compress, pairwise
from string import ascii_lowercase
from typing import NamedTuple

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import BOX, MOST_FREE_WORDS, Piece, fill, letters_of
from jumblesolver.jumble.search.keeping import Placement, barred_before
from jumblesolver.jumble.search.word_groups import WordGroups, WordSupply, joined
from jumblesolver.words.lexicon.anagrams import key_of

ByKey = dict[str, list[str]]  # Words, by the sorted letters that they take from the pool.

_SHORTEST_OWNER = 3  # Letters before an 's that the dictionary lacks.


class Slot(NamedTuple):
    """The words that can cover a run of pieces."""

    pieces: range
    groups: WordGroups


class SlotMaker:
    def __init__(self, supply: WordSupply, puzzle: FinalPuzzle, placement: Placement) -> None:
        self._supply, self._vocabulary, self._puzzle = supply, supply.vocabulary, puzzle
        self._shape, self._leave_out, self._placement = puzzle.shape, puzzle.leave_out, placement
        self._letters, self._blanks = puzzle.pools.letters, puzzle.pools.blanks

    def slots(self) -> list[Slot]:
        """A slot for each piece, and one more for each hyphenated run as a single word."""
        shape = self._shape
        if shape.is_free:
            return self._free_slots()
        groups = cache(self._as_heard)
        slots = [
            Slot(range(i, i + 1), groups(piece, self._barred(i)))
            for i, piece in enumerate(shape.pieces)
        ]
        for run in (run for run in shape.chains if len(run) > 1):
            pieces = shape.pieces[run.start : run.stop]
            if boxes := sum(piece.pattern.count(BOX) for piece in pieces):
                slots.append(self._across(run, self._joined_words(pieces), boxes, slots))
        for first, second in pairwise(shape.chains):
            run = range(first.start, second.stop)
            if len(run) == 2 and (words := self._with_a_mark(*shape.pieces[run.start : run.stop])):
                slots.append(self._across(run, words, len(next(iter(words))), slots))
        return slots

    def _across(self, run: range, words: ByKey, boxes: int, slots: list[Slot]) -> Slot:
        """EYESIGHT in `3-5` prints the same as EYE and SIGHT: it is scored, but not counted."""
        pieces = self._shape.pieces[run.start : run.stop]
        parts = [self.spellings(slots[i]) for i in run]
        repeats = {
            word
            for word in chain.from_iterable(words.values())
            if all(map(set.__contains__, parts, _cut(letters_of(word), pieces)))
        }
        return Slot(run, self._supply.of(words, boxes, repeats))

    def _with_a_mark(self, first: Piece, second: Piece) -> ByKey:
        """LICKETY-SPLIT for `7 5`, and BEE'S or DON'T for `3 1`."""
        whole = Piece(first.pattern + second.pattern, first.known + second.known)
        if whole.pattern.strip(BOX) or self._placement:
            return {}
        words = self._vocabulary.marked_between(first.length, second.length)
        if second.length == 1 and first.length >= _SHORTEST_OWNER and self._puzzle.puns_anywhere:
            owners = filter(self._vocabulary.is_familiar, self._candidates(first))
            words = [*words, *(f"{owner}'s" for owner in owners if owner.isalpha())]
        usable = set(self._letters + "'-")
        return self._fitting((w for w in words if self._blanks or usable.issuperset(w)), whole)

    def spellings(self, slot: Slot) -> set[str]:
        """The letters of each of a slot's words."""
        return set(map(letters_of, self._supply.spelled(slot.groups.word_numbers())))

    def _is_left_out(self, word: str) -> bool:
        return bool(self._leave_out) and self._puzzle.leaves_out(word)

    def _barred(self, place: int) -> frozenset[str]:
        return barred_before(place, self._placement)

    def _free_slots(self) -> list[Slot]:
        """Any word in each of several places. The first word takes up all the places not needed."""

        @cache
        def groups(kept: str | None, barred: frozenset[str]) -> WordGroups:
            if kept:
                return self._groups(Piece(BOX * len(kept), kept), barred)
            patterns = (BOX * length for length in range(1, self._shape.boxes + 1))
            return joined([self._groups(Piece(pattern, pattern), barred) for pattern in patterns])

        first_kept = min(self._placement, default=MOST_FREE_WORDS - 1)
        firsts = [range(stop) for stop in range(1, first_kept + 2)]
        others = [range(start, start + 1) for start in range(1, MOST_FREE_WORDS)]
        return [
            Slot(places, groups(self._placement.get(places[-1]), self._barred(places[-1])))
            for places in firsts + others
        ]

    def _as_heard(self, piece: Piece, barred: frozenset[str]) -> WordGroups:
        groups = self._supply.on_topic(self._groups(piece, barred), self._puzzle.topic)
        is_pun = piece.quoted and BOX in piece.pattern and self._shape.pieces[1:]
        return self._supply.with_soundalikes(groups) if is_pun else groups

    def _groups(self, piece: Piece, barred: frozenset[str]) -> WordGroups:
        is_lone = piece.quoted and piece.length == 1
        if piece.known == BOX * piece.length and not (is_lone or self._leave_out or barred):
            return self._supply.within(self._letters, piece.length, self._blanks)
        if not (boxes := piece.pattern.count(BOX)):
            return self._supply.of({} if piece.pattern in barred else {"": [piece.pattern]}, 0)
        words = (word for word in self._candidates(piece) if letters_of(word) not in barred)
        return self._supply.of(self._fitting(words, piece), boxes)

    def _joined_words(self, pieces: tuple[Piece, ...]) -> ByKey:
        whole = Piece("".join(p.pattern for p in pieces), "".join(p.known for p in pieces))
        hyphenated = _matcher("-".join(piece.pattern for piece in pieces))
        spellings = (w for w in self._candidates(whole) if "-" not in w or hyphenated(w))
        boxed = [BOX in piece.pattern for piece in pieces]
        parts = {w: compress(_cut(letters_of(w), pieces), boxed) for w in spellings}
        return self._fitting((w for w in parts if not any(map(self._is_left_out, parts[w]))), whole)

    def _candidates(self, piece: Piece) -> Iterator[str]:
        """Every word that a piece might be, and some more for `_fitting` to throw out."""
        letters, length = self._letters + letters_of(piece.pattern), piece.length

        def within(length: int, spare: str = "", lone: bool = False) -> Iterable[str]:
            if lone and length == 1:
                return sorted(set(letters + ascii_lowercase if self._blanks else letters))
            return self._vocabulary.index.within(letters + spare, length, self._blanks)

        if "'" not in piece.pattern:
            yield from within(length, lone=piece.quoted)
            return
        yield from (word for word in self._vocabulary.punctuated if len(word) == len(piece.pattern))
        if piece.pattern.startswith("'"):  # 'EM, 'N'
            boxes = re.sub(r"\w", BOX, piece.pattern)
            yield from (fill(boxes, w) for w in within(length, lone=True) if w.isalpha())
        elif piece.pattern.endswith("'"):  # BOYS', ROAMIN'
            yield from (f"{w}'" for w in within(length, lone=True) if w[-1] == "s" or length == 1)
            yield from (f"{w[:-1]}'" for w in within(length + 1, "g") if w.endswith("ing"))
        else:  # DOG'S, A'S
            yield from (f"{word}'s" for word in within(length - 1, lone=True))

    def _fitting(self, spellings: Iterable[str], piece: Piece) -> ByKey:
        """A word may have marks that the piece lacks, since people leave them out."""
        pool, matches = Counter(self._letters), _matcher(piece.known)
        is_box, has_marks = [mark == BOX for mark in piece.pattern], "'" in piece.pattern
        words = defaultdict(list)
        for word in dict.fromkeys(spellings):
            if matches(spelling := word if has_marks else letters_of(word)):
                key = key_of("".join(compress(spelling, is_box)))
                lacking = sum(max(key.count(c) - pool[c], 0) for c in set(key))
                if lacking <= self._blanks and not self._is_left_out(word):
                    words[key].append(word)
        return words


def _matcher(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern.replace(BOX, r"\w")).fullmatch


def _cut(letters: str, pieces: Iterable[Piece]) -> Iterator[str]:
    for piece in pieces:
        yield letters[: piece.length]
        letters = letters[piece.length :]
