"""The search for one puzzle's hypotheses: plain answers, puns and inventions."""

import heapq
from functools import cache, cached_property

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.beam import best_answers
from jumblesolver.jumble.search.inventions import Invention, Inventor
from jumblesolver.jumble.search.lattice import Lattice
from jumblesolver.jumble.search.puns import PunFinder
from jumblesolver.jumble.search.slots import Slot, SlotMaker
from jumblesolver.jumble.search.word_groups import WordGroupIndex
from jumblesolver.words.phrases.model import Phrases, Words

_SETTINGS = 4  # Choices of the other words to try around each invention.
_MOST_INVENTED_RUNS = 9
_INVENTING_SHARE = 8  # The searches for leftovers get one step in this many.


class Search:
    def __init__(self, library: Library, puzzle: FinalPuzzle, steps: int) -> None:
        self._library, self.puzzle, self._steps = library, puzzle, steps
        self.vocabulary = library.get(Vocabulary)
        self._phrases, self._index = library.get(Phrases), library.get(WordGroupIndex)
        self._slots = SlotMaker(self._index, puzzle).slots()
        self._lattice = Lattice(puzzle, self._slots, steps)
        self.total, self.complete = self._lattice.total, self._lattice.complete
        self._around = cache(self._search_around)

    def plain(self, width: int) -> list[Hypothesis]:
        """The likeliest answers that the dictionary spells, taken at their word."""
        return list(map(Hypothesis.plain, best_answers(self._lattice, self._phrases, width)))

    def puns(self, plain: list[Hypothesis], most: int) -> list[Hypothesis]:
        """What some answers might be heard as."""
        return PunFinder(self._library, self.puzzle.shape).hear(plain, most)

    def inventions(self, most: int) -> list[Hypothesis]:
        """Answers with real words in all but one run of pieces, and a invention in that."""
        shape, inventor = self.puzzle.shape, self._library.get(Inventor)
        if self.puzzle.is_loose or shape.is_free:
            return []
        leftovers = {run: self._around(run).leftovers() for run in self._runs}
        inventions = inventor.invent(self.puzzle, leftovers, most)

        @cache
        def settings(run: range, state: int) -> list[Words]:
            return best_answers(self._around(run), self._phrases, _SETTINGS, state)

        return [
            self._hypothesis(words, invention)
            for invention in heapq.nlargest(most, inventions, lambda invention: invention.estimate)
            for words in settings(invention.run, invention.state)
        ]

    @cached_property
    def _runs(self) -> list[range]:
        return list(self.puzzle.shape.runs_to_invent())[:_MOST_INVENTED_RUNS]

    def _search_around(self, run: range) -> Lattice:
        """Every way to fill the other pieces. In the run's place is an empty word."""
        slots = [slot for slot in self._slots if slot.pieces.start not in run]
        slots.append(Slot(run, self._index.of({"": [""]}, 0)))
        steps = self._steps // _INVENTING_SHARE // len(self._runs)
        return Lattice(self.puzzle, slots, steps, leaves_letters=True)

    def _hypothesis(self, words: Words, invention: Invention) -> Hypothesis:
        def around(middle: Words) -> Words:
            return tuple(part for word in words for part in (word.split("-") if word else middle))

        printed = tuple(word or invention.printed for word in words)
        letters, pun = letters_of("".join(printed)), invention.pun
        shown = around(pun.shown if pun else tuple(invention.printed.split("-")))
        heard = around(pun.meant) if pun else shown
        return Hypothesis(
            letters, printed, heard, shown, (pun,) if pun else (), not self._is_spelled(letters)
        )

    def _is_spelled(self, letters: str) -> bool:
        """Whether the slots' words, from left to right, spell an answer."""
        words, reached = self.puzzle.shape.words(letters), {0}
        for pieces, known in self._dictionary:
            spelling = letters_of("".join(words[pieces.start : pieces.stop]))
            if pieces.start in reached and spelling in known:
                reached.add(pieces.stop)
        return len(words) in reached

    @cached_property
    def _dictionary(self) -> list[tuple[range, set[str]]]:
        slots = sorted(self._slots, key=lambda slot: slot.pieces.start)
        return [(slot.pieces, slot.groups.spellings()) for slot in slots]
