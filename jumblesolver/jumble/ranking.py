"""Every answer to one puzzle, best first."""

import heapq
from collections.abc import Collection, Iterator
from itertools import chain

from jumblesolver.core.library import Library
from jumblesolver.jumble.beam import best_answers
from jumblesolver.jumble.evidence import Candidate, Evidence
from jumblesolver.jumble.inventions import Invention, Inventor
from jumblesolver.jumble.lattice import STEPS, Lattice
from jumblesolver.jumble.packing import union
from jumblesolver.jumble.puns import Hearing, hear
from jumblesolver.jumble.readings import Pools, Source
from jumblesolver.jumble.shape import Shape, letters_of
from jumblesolver.jumble.slots import Slot, SlotMaker
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of
from jumblesolver.words.idioms import Idioms
from jumblesolver.words.phrases import Words
from jumblesolver.words.soundalikes import Soundalikes

# How many answers the first round weighs. A pun reads badly until it is heard, so it needs more.
_PLAIN_WIDTH = 10
_FEW_ANSWERS = 1_000
_WIDTH_PER_DOUBLING = 5
_PUN_WIDTH = 100
_GROWTH = 6
_MOST_LEFTOVERS = 200
_MOST_INVENTIONS = 20
_SETTINGS = 4  # Choices of the other words to try around each invention.
_MOST_INVENTED_GROUPS = 2
_NEVER_LAST = {"a", "an", "the", "and", "or", "but", "my", "your", "its", "our", "their"}

# The words as printed, what they sound like, and the dictionary words on show.
_Idea = tuple[Words, Hearing | None, Words]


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
        self._inventions = self._best_inventions() if self._has_pun else []
        self.invented = sum(candidate.invented for candidate in self._inventions)

    def __iter__(self) -> Iterator[Candidate]:
        doublings = (self.total // _FEW_ANSWERS).bit_length()
        width = _PUN_WIDTH if self._has_pun else _PLAIN_WIDTH + _WIDTH_PER_DOUBLING * doublings
        seen: set[str] = set()
        extra = self._inventions
        while True:
            answers = best_answers(self._lattice, self._vocabulary.phrases, width)
            answers = [words for words in answers if letters_of("".join(words)) not in seen]
            # Past the first rounds, listening for puns would cost seconds and change nothing.
            listen = self._has_pun and width <= _PUN_WIDTH * _GROWTH
            found = self._candidates([(words, None, words) for words in answers])
            found += self._hear(answers) if listen else []
            for candidate in sorted(chain(found, extra), key=Candidate.rank):
                if candidate.letters not in seen:
                    seen.add(candidate.letters)
                    yield candidate
            if width >= self.total:
                return
            width, extra = width * _GROWTH, []

    def source(self, letters: str) -> Source:
        """The readings that give an answer its letters."""
        if len(self._pools) == 1:
            return self._pools[self._letters]
        return self._pools[key_of(self._shape.in_boxes(letters))]

    def _search(self, slots: list[Slot], steps: int, leftovers: bool = False) -> Lattice:
        scores = {pool: source.score for pool, source in self._pools.items()}
        return Lattice(scores, self._letters, slots, steps, leftovers)

    def _hear(self, answers: list[Words]) -> list[Candidate]:
        soundalikes = self._library.get(Soundalikes)
        hearings = hear(answers, self._shape, self._vocabulary.phrases, soundalikes)
        return self._candidates([(words, pun, words) for words, pun in hearings])

    def _candidates(self, ideas: list[_Idea]) -> list[Candidate]:
        heard = [pun.words if pun else printed for printed, pun, _ in ideas]
        phrase, ending = self._vocabulary.phrases.sentences(heard)
        return list(map(self._candidate, ideas, phrase.tolist(), ending.tolist()))

    def _candidate(self, idea: _Idea, phrase: float, ending: float) -> Candidate:
        printed, pun, real = idea
        phrases, traits = self._vocabulary.phrases, self._vocabulary.traits
        heard, letters = pun.words if pun else printed, letters_of("".join(printed))
        columns = zip(*map(traits, real), strict=True)
        frequency, rarity, names, abbreviations, _ = map(sum, columns)
        starts = [word[:4] for word in heard if word[3:]]
        evidence = Evidence(
            phrase=phrase,
            ending=ending,
            dangling=heard[-1] in _NEVER_LAST,
            frequency=sum(map(phrases.word, heard)) if pun else frequency,
            idiom=self._idioms.share(heard),
            echo=len(set(starts)) < len(starts),
            rarity=rarity,
            names=names,
            abbreviations=abbreviations,
            reading=self.source(letters).score,
        )
        evidence = evidence.plus(pun.evidence) if pun else evidence
        return Candidate(evidence.score(), letters, printed, heard, evidence)

    def _best_inventions(self) -> list[Candidate]:
        pieces = self._shape.pieces
        groups = [run for run in self._shape.chains if any(pieces[i].quoted for i in run)]
        found = self._candidates([*chain(*map(self._invent, groups[:_MOST_INVENTED_GROUPS]))])
        slots = sorted(self._slots, key=lambda slot: slot.pieces.start)
        dictionary = [(slot.pieces, slot.stock.words()) for slot in slots]
        best: dict[str, Candidate] = {}
        for candidate in sorted(found, key=Candidate.rank):
            if len(best) < _MOST_INVENTIONS and candidate.letters not in best:
                exact = _is_exact(self._shape.words(candidate.letters), dictionary)
                best[candidate.letters] = candidate._replace(invented=not exact)
        return list(best.values())

    def _invent(self, run: range) -> Iterator[_Idea]:
        """Fill the other pieces with real words, and invent something from what they leave."""
        others = [slot for slot in self._slots if slot.pieces.start not in run]
        lattice = self._search(
            [*others, Slot(run, self._vocabulary.stock_of({"": [""]}, 0))],
            self._steps // 8,
            leftovers=True,
        )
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
            for words in best_answers(lattice, self._vocabulary.phrases, _SETTINGS, states[bag]):
                printed, real, heard = (
                    tuple(word or filler for word in words) for filler in (spelling, guest, host)
                )
                yield printed, Hearing(heard, evidence), real


def _is_exact(words: list[str], dictionary: list[tuple[range, set[str]]]) -> bool:
    """Whether the slots' words, from left to right, spell this answer too, so `total` counts it."""
    reached = {0}
    for pieces, known in dictionary:
        if pieces.start in reached and "".join(words[pieces.start : pieces.stop]) in known:
            reached.add(pieces.stop)
    return len(words) in reached
