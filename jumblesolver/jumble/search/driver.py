"""The search for one puzzle's hypotheses: plain answers, puns and inventions."""

from functools import cached_property

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.beam import best_answers
from jumblesolver.jumble.search.inventions import Invention, Inventor
from jumblesolver.jumble.search.keeping import (
    Placement,
    placements,
    with_known_letters,
)
from jumblesolver.jumble.search.lattice import Lattice, Leftover
from jumblesolver.jumble.search.patterns import pattern_slots
from jumblesolver.jumble.search.puns import PunFinder
from jumblesolver.jumble.search.slots import Slot, SlotMaker
from jumblesolver.jumble.search.word_groups import WordSupply
from jumblesolver.words.phrases.model import Words

_CHOICES_BESIDE = 4  # Choices of the other words to try around each invention.
_MOST_BOXES = 32  # A longer answer has too many spellings for an invented one to stand out.
_MOST_INVENTED_RUNS = 9
_INVENTING_SHARE = 8  # The searches for leftovers get one step in this many.


class Search:
    def __init__(self, library: Library, puzzle: FinalPuzzle, steps: int) -> None:
        self._library, self.puzzle, self.vocabulary = library, puzzle, library.get(Vocabulary)
        found, has_all = placements(puzzle, steps)
        self._parts = [
            _PlacedSearch(library, with_known_letters(puzzle, each), each, steps // len(found))
            for each in found
        ]
        self.total = sum(part.lattice.total for part in self._parts)
        self.complete = has_all and all(part.complete for part in self._parts)

    def plain(self, width: int) -> dict[Hypothesis, float]:
        """The likeliest answers that the dictionary spells, with rough scores, best first."""
        answers = (pair for part in self._parts for pair in part.plain(width).items())
        best = sorted(answers, key=lambda pair: -pair[1])[:width]
        return {Hypothesis.plain(words): score for words, score in best}

    def puns(self, plain: list[Hypothesis], most: int) -> list[Hypothesis]:
        """What some answers might be heard as."""
        return PunFinder(self._library, self.puzzle.shape, self.puzzle.topic).hear(plain, most)

    def inventions(self, most: int) -> list[Hypothesis]:
        share = most // max(len(self._parts), 1) + 1
        return [found for part in self._parts for found in part.inventions(share)]


class _PlacedSearch:
    """The search with each kept word, if there are any, in one place."""

    def __init__(
        self, library: Library, puzzle: FinalPuzzle, placement: Placement, steps: int
    ) -> None:
        self._library, self.puzzle, self._steps = library, puzzle, steps
        self._supply = WordSupply(library)
        self._slot_maker = SlotMaker(self._supply, puzzle, placement)
        if puzzle.shape.pattern:
            self._slots, has_all = pattern_slots(library, self._supply, puzzle, placement, steps)
        else:
            self._slots, has_all = self._slot_maker.slots(), True
        self.lattice = Lattice(puzzle, self._slots, steps)
        self.complete = has_all and self.lattice.complete
        self._lattices_around: dict[range, Lattice] = {}
        self._other_words: dict[tuple[range, int], list[Words]] = {}

    def plain(self, width: int) -> dict[Words, float]:
        return best_answers(self.lattice, self._supply, width)

    def inventions(self, most: int) -> list[Hypothesis]:
        """Answers with an invented spelling in one run of pieces, and real words in the rest."""
        shape = self.puzzle.shape
        if self.puzzle.is_loose or shape.is_free or shape.boxes > _MOST_BOXES or not self._runs:
            return []
        found = Inventor(self._library, self.puzzle, self._leftovers).invent(self._runs, most)
        return [self._hypothesis(words, each) for each in found for words in self._beside(each)]

    def _leftovers(self, run: range, most: int) -> list[Leftover]:
        return self._around(run).leftovers(most)

    @cached_property
    def _runs(self) -> list[range]:
        return self.puzzle.shape.runs_to_invent()[:_MOST_INVENTED_RUNS]

    def _around(self, run: range) -> Lattice:
        """Every way to fill the other pieces. In the run's place is an empty word."""
        if run not in self._lattices_around:
            slots = [slot for slot in self._slots if set(slot.pieces).isdisjoint(run)]
            slots.append(Slot(run, self._supply.of({"": [""]}, 0)))
            steps = self._steps // _INVENTING_SHARE // len(self._runs)
            self._lattices_around[run] = Lattice(self.puzzle, slots, steps, leaves_letters=True)
        return self._lattices_around[run]

    def _beside(self, invention: Invention) -> list[Words]:
        """The best few choices of real words that leave an invention's letters."""
        run, state = key = invention.run, invention.state
        if key not in self._other_words:
            found = best_answers(self._around(run), self._supply, _CHOICES_BESIDE, state)
            self._other_words[key] = list(found)
        return self._other_words[key]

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
        return [(slot.pieces, self._slot_maker.spellings(slot)) for slot in slots]
