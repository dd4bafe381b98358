"""Every answer to one puzzle, best first."""

import heapq
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import chain

from jumblesolver.core.library import Library
from jumblesolver.jumble.beam import best_paths
from jumblesolver.jumble.evidence import Candidate, Evidence
from jumblesolver.jumble.inventions import Invention, Inventor
from jumblesolver.jumble.lattice import STEPS, Lattice
from jumblesolver.jumble.packing import union
from jumblesolver.jumble.puns import Hearing, Words, hear
from jumblesolver.jumble.readings import Pools, Source
from jumblesolver.jumble.shape import Shape, letters_of
from jumblesolver.jumble.slots import Slot, SlotMaker
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of
from jumblesolver.words.idioms import Idioms
from jumblesolver.words.soundalikes import Soundalikes

# How many answers the first round weighs. A pun reads badly until it is heard, so it needs more.
_PLAIN_WIDTH = 30
_PUN_WIDTH = 120
_GROWTH = 6
_MOST_LEFTOVERS = 250
_MOST_INVENTIONS = 20
_SETTINGS = 4  # Choices of the other words to try around each invention.
_MOST_INVENTED_GROUPS = 2


class Ranking:
    """Answers come in ever wider rounds, so a page is the same however much is asked for."""

    def __init__(
        self,
        library: Library,
        pools: Pools,
        shape: Shape,
        leave_out: Collection[str] = (),
        steps: int = STEPS,
    ) -> None:
        self._library, self._pools, self._shape = library, pools, shape
        self._leave_out, self._steps = leave_out, steps
        self._vocabulary = library.get(Vocabulary)
        self._idioms = library.get(Idioms)
        self._letters = union(pools)
        self._has_pun = any(piece.quoted for piece in shape.pieces)
        self._slots = SlotMaker(self._vocabulary, self._letters, leave_out).slots(shape)
        self._lattice = self._search(self._slots, steps)
        self.total, self.complete = self._lattice.total, self._lattice.complete

    def __iter__(self) -> Iterator[Candidate]:
        width = _PUN_WIDTH if self._has_pun else _PLAIN_WIDTH
        seen: set[str] = set()
        extra = self._inventions
        while True:
            paths = best_paths(self._lattice, self._vocabulary, width)
            answers = [p.words for p in paths if letters_of("".join(p.words)) not in seen]
            # Past the first rounds, listening for puns would cost seconds and change nothing.
            found = self._weigh(answers, listen=self._has_pun and width <= _PUN_WIDTH * _GROWTH)
            for candidate in sorted(chain(found, extra), key=Candidate.rank):
                if candidate.letters not in seen:
                    seen.add(candidate.letters)
                    yield candidate
            if width >= self.total:
                return
            width, extra = width * _GROWTH, []

    @property
    def invented(self) -> int:
        return sum(candidate.invented for candidate in self._inventions)

    def source(self, letters: str) -> Source:
        """The readings that give an answer its letters."""
        return self._pools[key_of(self._shape.in_boxes(letters))]

    def _search(self, slots: list[Slot], steps: int, leftovers: bool = False) -> Lattice:
        scores = {pool: source.score for pool, source in self._pools.items()}
        return Lattice(scores, self._letters, slots, self._vocabulary.promise, steps, leftovers)

    def _weigh(self, answers: list[Words], listen: bool) -> Iterator[Candidate]:
        hearings: Iterable[list[Hearing]]
        if listen:
            soundalikes = self._library.get(Soundalikes)
            hearings = hear(answers, self._shape, self._vocabulary.phrases, soundalikes)
        else:
            hearings = ([Hearing(words, Evidence())] for words in answers)
        for words, options in zip(answers, hearings, strict=True):
            yield min((self._candidate(words, words, h) for h in options), key=Candidate.rank)

    def _candidate(self, printed: Words, real: Words, hearing: Hearing) -> Candidate:
        """`real` are the dictionary words on show: those printed, or an invention's guest."""
        phrases, heard = self._vocabulary.phrases, hearing.words
        letters = letters_of("".join(printed))
        rarity, names, abbreviations = map(
            sum, zip(*map(self._vocabulary.oddities, real), strict=True)
        )
        starts = [word[:4] for word in heard if word[3:]]
        evidence = hearing.evidence._replace(
            phrase=phrases.run(heard),
            ending=phrases.ending(heard),
            idiom=self._idioms.share(heard),
            rarity=rarity,
            frequency=sum(map(phrases.word, heard)),
            echo=len(set(starts)) < len(starts),
            names=names,
            abbreviations=abbreviations,
            reading=self.source(letters).score if len(self._pools) > 1 else 0.0,
        )
        return Candidate(evidence.score(), letters, printed, heard, evidence)

    @cached_property
    def _inventions(self) -> list[Candidate]:
        pieces = self._shape.pieces
        groups = [run for run in self._shape.chains if any(pieces[i].quoted for i in run)]
        found = chain.from_iterable(map(self._invent, groups[:_MOST_INVENTED_GROUPS]))
        best: dict[str, Candidate] = {}
        for candidate in sorted(found, key=Candidate.rank):
            if len(best) < _MOST_INVENTIONS and candidate.letters not in best:
                best[candidate.letters] = candidate._replace(invented=not self._is_exact(candidate))
        return list(best.values())

    def _invent(self, run: range) -> Iterator[Candidate]:
        """Fill the other pieces with real words, and invent something from what they leave."""
        others = [slot for slot in self._slots if slot.pieces.start not in run]
        lattice = self._search([*others, Slot(run, {"": ("",)})], self._steps // 8, leftovers=True)
        bags, scores, _ = lattice.layers[0]
        states = (-scores).argsort(kind="stable")[:_MOST_LEFTOVERS].tolist()
        inventions = self._library.get(Inventor).invent(
            [lattice.packing.unpack(bags[state]) for state in states],
            scores[states].tolist(),
            self._shape.pieces[run.start : run.stop],
        )

        def hope(invention: Invention) -> float:
            host = self._vocabulary.phrases.word(invention.host)
            return float(invention.evidence.score() + host + scores[states[invention.bag]])

        allowed = (i for i in inventions if i.guest not in self._leave_out)
        for bag, spelling, guest, host, evidence in heapq.nlargest(_MOST_INVENTIONS, allowed, hope):
            for path in best_paths(lattice, self._vocabulary, _SETTINGS, states[bag]):
                printed, real, heard = (
                    tuple(word or filler for word in path.words)
                    for filler in (spelling, guest, host)
                )
                yield self._candidate(printed, real, Hearing(heard, evidence))

    def _is_exact(self, candidate: Candidate) -> bool:
        """Whether the dictionary has this answer too, so that `total` has counted it."""
        words = self._shape.words(candidate.letters)
        reached = {0}
        for slot in sorted(self._slots, key=lambda slot: slot.pieces.start):
            word = "".join(words[slot.pieces.start : slot.pieces.stop])
            if slot.pieces.start in reached and any(word in w for w in slot.words.values()):
                reached.add(slot.pieces.stop)
        return len(words) in reached
