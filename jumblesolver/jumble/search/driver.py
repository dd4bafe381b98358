"""The search for one riddle's hypotheses, of all three kinds."""

import heapq
from collections.abc import Iterator
from itertools import chain

from jumblesolver.core.library import Library
from jumblesolver.jumble.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.judge.evidence import measure_pun
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.search.beam import best_answers
from jumblesolver.jumble.search.inventions import Inventor
from jumblesolver.jumble.search.lattice import Lattice, Leftover
from jumblesolver.jumble.search.puns import hear
from jumblesolver.jumble.search.slots import Slot, SlotMaker
from jumblesolver.jumble.search.stock import Stockroom
from jumblesolver.words.phrases import Phrases
from jumblesolver.words.soundalikes import Soundalikes

_MOST_LEFTOVERS = 200
_MOST_SPLICES = 20
_SETTINGS = 4  # Choices of the other words to try around each splice.
_MOST_INVENTED_RUNS = 2
_INVENTING_SHARE = 8  # The search for each run's leftovers gets one step in this many.


class Search:
    def __init__(self, library: Library, riddle: Riddle, steps: int) -> None:
        self._library, self._riddle, self._steps = library, riddle, steps
        self._phrases, self._stockroom = library.get(Phrases), library.get(Stockroom)
        maker = SlotMaker(self._stockroom, riddle.pools.letters, riddle.leave_out)
        self._slots = maker.slots(riddle.shape)
        self._lattice = Lattice(riddle.pools, self._slots, steps)
        self.total, self.complete = self._lattice.total, self._lattice.complete

    def plain(self, width: int) -> list[Hypothesis]:
        """The likeliest answers that the dictionary spells, taken at their word."""
        return list(map(Hypothesis.plain, best_answers(self._lattice, self._phrases, width)))

    def puns(self, plain: list[Hypothesis]) -> list[Hypothesis]:
        """What those answers might be heard as."""
        return hear(plain, self._riddle.shape, self._phrases, self._library.get(Soundalikes))

    def inventions(self) -> list[Hypothesis]:
        """Answers in which one word is spliced into another."""
        shape = self._riddle.shape
        runs = [run for run in shape.chains if any(shape.pieces[i].quoted for i in run)]
        slots = sorted(self._slots, key=lambda slot: slot.pieces.start)
        dictionary = [(slot.pieces, slot.stock.words()) for slot in slots]
        return [
            found._replace(invented=not _is_spelled(shape.words(found.letters), dictionary))
            for found in chain.from_iterable(map(self._invent, runs[:_MOST_INVENTED_RUNS]))
        ]

    def _invent(self, run: range) -> Iterator[Hypothesis]:
        """Fill the other pieces with real words, and invent something from what they leave."""
        pools, shape, leave_out = self._riddle
        slots = [slot for slot in self._slots if slot.pieces.start not in run]
        slots.append(Slot(run, self._stockroom.of({"": [""]}, 0)))
        lattice = Lattice(pools, slots, self._steps // _INVENTING_SHARE, leaves_letters=True)
        leftovers = lattice.leftovers(_MOST_LEFTOVERS)
        splices = self._library.get(Inventor).invent(leftovers, shape.pieces[run.start : run.stop])

        def estimate(splice: tuple[Leftover, Pun]) -> float:
            leftover, pun = splice
            host = self._phrases.word(pun.meant[0])
            return measure_pun(pun, self._phrases).score() + host + leftover.estimate

        allowed = (splice for splice in splices if leave_out.isdisjoint(splice[1].shown))
        for leftover, pun in heapq.nlargest(_MOST_SPLICES, allowed, estimate):
            for words in best_answers(lattice, self._phrases, _SETTINGS, leftover.state):
                printed, heard, shown = (
                    tuple(word or filler for word in words)
                    for filler in (pun.printed, *pun.meant, *pun.shown)
                )
                yield Hypothesis(letters_of("".join(printed)), printed, heard, shown, (pun,))


def _is_spelled(words: list[str], dictionary: list[tuple[range, set[str]]]) -> bool:
    """Whether the slots' words, from left to right, spell this answer."""
    reached = {0}
    for pieces, known in dictionary:
        if pieces.start in reached and "".join(words[pieces.start : pieces.stop]) in known:
            reached.add(pieces.stop)
    return len(words) in reached
