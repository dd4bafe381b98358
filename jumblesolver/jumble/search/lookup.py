"""Looking known phrases up by their shape and letters.

This does not depend on a beam's width, so it works however long the answer is and however many
letters are unknown. One word of the phrase may be exchanged for a sound-alike, or for another of
its own forms.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, islice
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import BOX, MOST_FREE_WORDS, Piece, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.phrases.idioms import stem
from jumblesolver.words.phrases.model import Words
from jumblesolver.words.phrases.sayings import Sayings
from jumblesolver.words.sounds.speech import Speech, differences

_MOST_PLAIN = 300
_MOST_EXCHANGES = 60  # Different sets of the words that stay.
_POOLS_TRIED = 3  # For the letters of the word that is exchanged.
_MOST_LENGTH_CHANGE = 3
_RAREST_EXCHANGED = 60  # A SCOWL size.


class Lookup:
    def __init__(self, library: Library, puzzle: FinalPuzzle) -> None:
        self._library, self._puzzle, self._shape = library, puzzle, puzzle.shape
        self._sayings, self._vocabulary = library.get(Sayings), library.get(Vocabulary)
        self._given = letters_of(self._shape.template)
        letters = puzzle.pools.letters + self._given
        self._supply = np.array([letters.count(c) for c in ascii_lowercase], np.int8)
        self._sizes = np.array([piece.length for piece in self._shape.pieces])[:, None]

    def plain(self) -> list[Hypothesis]:
        lengths, shape = self._sayings.lengths, self._shape
        if shape.pattern:
            return self._fitting_pattern()
        if shape.is_free:
            tables = map(self._sayings.of_size, range(2, MOST_FREE_WORDS + 1))
            fitting = [table[:, lengths[table].sum(axis=0) == shape.boxes] for table in tables]
        else:
            table = self._sayings.of_size(len(self._sizes))
            fitting = [table[:, (lengths[table] == self._sizes).all(axis=0)]]
        rows = (row for table in fitting for row in table.T[self._is_supplied(table)][:_MOST_PLAIN])
        phrases = (tuple(self._sayings.words.take(row.tolist())) for row in rows)
        return [Hypothesis.plain(words) for words in phrases if self._is_answer(words)]

    def _fitting_pattern(self) -> list[Hypothesis]:
        places = (place.replace(BLANK, r"\w") for place in self._shape.pattern)
        fitting = filter(re.compile(r"\W*".join(places)).fullmatch, self._sayings.texts)
        answers = filter(self._is_answer, (tuple(text.split()) for text in fitting))
        return list(map(Hypothesis.plain, islice(answers, _MOST_PLAIN)))

    def with_one_exchanged(self) -> list[Hypothesis]:
        if self._shape.is_free:
            return []
        phrases, exchanges = self._vocabulary.phrases, self._exchanges()
        # The rarer the words that stay, the less likely it is that they fit by chance.
        keys = sorted(exchanges, key=lambda key: sum(map(phrases.word, key[1])))
        found = (self._exchanged(*key, exchanges[key]) for key in keys[:_MOST_EXCHANGES])
        return [each for some in found for each in some if self._is_answer(each.printed)]

    def _is_supplied(self, table: Indices) -> NDArray[Any]:
        """For each column of words, whether the pools together have enough of its letters."""
        needed = self._sayings.counts[table].sum(axis=0, dtype=np.int8)
        return np.asarray((needed - self._supply).clip(0).sum(axis=1) <= self._puzzle.pools.blanks)

    def _exchanges(self) -> dict[tuple[int, Words], list[str]]:
        """By a place and the words that fit the other places: the words meant in that place."""
        sayings, exchanges = self._sayings, defaultdict(list)
        table = sayings.of_size(len(self._sizes))
        changes = abs(sayings.lengths[table] - self._sizes)
        for place, piece in enumerate(self._shape.pieces):
            is_open = BOX in piece.pattern and (piece.quoted or not self._shape.has_quotes)
            if is_open and len(table) > 2:  # With two words, the beam and the puns find as much.
                others = np.arange(len(table)) != place
                fits = ~changes[others].any(axis=0) & (changes[place] <= _MOST_LENGTH_CHANGE)
                for row in table.T[fits][self._is_supplied(table[others][:, fits])].tolist():
                    words = sayings.words.take(row)
                    meant = words.pop(place)
                    exchanges[place, tuple(words)].append(meant)
        return exchanges

    def _exchanged(self, place: int, staying: Words, meanings: list[str]) -> Iterator[Hypothesis]:
        checkpoint()
        speech, before, after = self._library.get(Speech), staying[:place], staying[place:]
        for word in self._words_beside(staying, self._shape.pieces[place].length):
            plain = Hypothesis.plain((*before, word, *after))
            for meant in meanings:
                if stem(word) == stem(meant):
                    yield plain
                elif self._puzzle.allows_puns and (said := speech.sounds(word)):
                    sound, kind = differences(said, speech.sounds(meant))
                    if sound + kind <= min(len(said) - 1, 3):
                        pun = Pun(word, (word,), (meant,), said, speech.sounds(meant))
                        yield plain._replace(heard=(*before, meant, *after), puns=(pun,))

    def _words_beside(self, staying: Words, length: int) -> list[str]:
        """The words that can be made from what some others leave."""
        used, vocabulary, words = Counter(letters_of("".join(staying))), self._vocabulary, []
        for pool in list(self._puzzle.pools.sources)[:_POOLS_TRIED]:
            letters = Counter(pool + self._given)
            blanks = letters.pop(BLANK, 0) - (used - letters).total()
            if blanks >= 0:
                words += vocabulary.index.within(
                    "".join((letters - used).elements()), length, blanks
                )
        unique = dict.fromkeys(filter(str.isalpha, words))
        return [word for word in unique if vocabulary.grade(word).size <= _RAREST_EXCHANGED]

    def _is_answer(self, words: Words) -> bool:
        """Whether the search proper would count these words as an answer."""
        puzzle, shape = self._puzzle, self._shape
        boxes = [BOX * len(letters_of(word)) for word in words]
        pieces = list(map(Piece, boxes, boxes)) if shape.is_free else shape.pieces
        if not all(map(self._fits, words, pieces)):
            return False
        if shape.breaks and tuple(accumulate(map(len, boxes[:-1]))) != shape.breaks:
            return False
        has_letters = puzzle.pools.has(shape.in_boxes(letters_of("".join(words))))
        return has_letters and set(puzzle.keep) <= set(map(letters_of, words))

    def _fits(self, word: str, piece: Piece) -> bool:
        if BOX not in piece.pattern:
            return word == piece.pattern
        vocabulary = self._vocabulary
        listed = vocabulary.index.anagrams(word) if word.isalpha() else vocabulary.punctuated
        spelling = word if "'" in piece.known else letters_of(word)
        has_known_letters = bool(re.fullmatch(piece.known.replace(BOX, r"\w"), spelling))
        return has_known_letters and word in listed
