"""Making a Jumble: deal words for the answer's letters, scramble them, and solve it as a check."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, takes
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.jumble import solver
from jumblesolver.jumble.maker.dealing import Dealer, Dealt, is_part_of
from jumblesolver.jumble.maker.levels import LevelWords, other_readings
from jumblesolver.jumble.maker.request import LARGEST_SEED, MakeRequest
from jumblesolver.jumble.maker.result import MadeJumble
from jumblesolver.jumble.maker.scrambling import scrambles_of
from jumblesolver.jumble.photo.result import Puzzle, Word
from jumblesolver.jumble.puzzle.made import Solution
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.crude import is_crude

_SHORTEST_WORD = 3
_RIVAL_SHARE = 0.3  # Of the chance of the maker's own answer.
_LEAST_RIVAL_CHANCE = 0.1
_MOST_RIVALS = 3


@takes("answer caption title count level words leave_out chosen reshuffled seed quick")
def make(fields: Fields, library: Library) -> MadeJumble:
    request = MakeRequest.parse(fields, library)
    with queued(bool(request.own_words)):
        return make_request(request, library)


@queued()
def make_versions(
    fields: Fields, library: Library, count: int, kept: list[str]
) -> list[MadeJumble]:
    """Only the first is dealt. The rest exchange its words, but for the user's own and `kept`."""
    request = replace(MakeRequest.parse(fields, library), checks_rivals=False)
    dealt, _ = _deal(request, library)
    versions, staying = (
        [_printed(request, dealt, library)],
        {*request.own_words, *map(library.fold, kept)},
    )
    for number in range(1, count):
        version = replace(request, seed=(request.seed + number) % LARGEST_SEED)
        dealer = Dealer(version, library.get(LevelWords, request.level))
        exchanged = dealer.exchanged(dealt, staying, partial(_scrambles, version, library))
        versions.append(_printed(version, exchanged, library))
    return versions


def make_request(request: MakeRequest, library: Library) -> MadeJumble:
    dealt, faults = _deal(request, library)
    made, solutions = _printed(request, dealt, library), [word for word, _ in dealt]
    if request.checks_rivals:
        made.rivals = _rivals(made.puzzle, solutions, request.answer, library)
    made.messages = [
        *(f"{rival} fits too. A caption or a given word can rule it out." for rival in made.rivals),
        *_own_word_notes(request, faults, solutions, library),
    ]
    return made


def _deal(request: MakeRequest, library: Library) -> tuple[list[Dealt], dict[str, str]]:
    """The words, and for each of the user's own, why it cannot be used."""
    bank, scrambles = library.get(LevelWords, request.level), partial(_scrambles, request, library)
    given = (*request.own_words, *filter(None, request.chosen))
    faults = {word: _fault(word, request) or _unscrambled(scrambles(word)) for word in given}
    if unusable := [word for word in request.chosen if faults.get(word)]:
        raise InputError("chosen", f"{excerpt(unusable[0])} cannot be used: {faults[unusable[0]]}.")
    usable = [w for w in request.own_words if not faults[w] and w not in request.leave_out]
    dealt = Dealer(request, bank).deal(usable)
    while stuck := {word for word, _ in dealt if not scrambles(word)}:
        request = replace(request, leave_out=request.leave_out | stuck)
        dealt = Dealer(request, bank).deal(usable)
    return dealt, faults


def _scrambles(request: MakeRequest, library: Library, word: str) -> list[str]:
    bank, vocabulary = library.get(LevelWords, request.level), library.get(Vocabulary)
    return scrambles_of(word, request.seed, request.level, bank, vocabulary)


def _printed(request: MakeRequest, dealt: list[Dealt], library: Library) -> MadeJumble:
    words, solutions = [], [word for word, _ in dealt]
    for word, circles in dealt:
        choices = _scrambles(request, library, word)
        scramble = choices[request.reshuffled.count(word) % len(choices)]
        words.append(Word(scramble=capitals(scramble), circles=list(circles)))
    return MadeJumble(
        puzzle=Puzzle(words=words, shape=request.notation, caption=request.caption),
        solutions=list(map(capitals, solutions)),
        answer=request.printed,
        title=request.title,
        seed=request.seed,
        made=Solution(request.letters, tuple(solutions), request.printed).disguised(),
        rivals=[],
        messages=[],
    )


def _fault(word: str, request: MakeRequest) -> str:
    """Why a word of the user's cannot be used, if it cannot."""
    reasons = {
        "a scramble has only letters": not word.isalpha(),
        "it is too short": len(word) < _SHORTEST_WORD,
        "it is too long": len(word) > limits.SCRAMBLE_LETTERS,
        "it is crude": is_crude(word),
        "it would give the answer away": is_part_of(word, request.answer),
        "it has none of the answer's letters": set(word).isdisjoint(request.letters),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def _unscrambled(scrambles: list[str]) -> str:
    return "" if scrambles else "every scramble of it is a word or starts as it does"


def _own_word_notes(
    request: MakeRequest, faults: dict[str, str], used: list[str], library: Library
) -> Iterator[str]:
    for word in request.own_words:
        if faults[word]:
            yield f"{excerpt(capitals(word))} cannot be used: {faults[word]}."
        elif word in used and (others := other_readings(word, library)):
            yield f"{capitals(word)} can also be read as {' or '.join(map(capitals, others))}."
        elif word in used and word not in library.get(Vocabulary).grades:
            yield f"{capitals(word)} is not in our word list. Check its spelling."
    if spare := [word for word in request.own_words if not faults[word] and word not in used]:
        yield f"There was no room in this puzzle for {capitals(', '.join(spare))}."


def _rivals(puzzle: Puzzle, solutions: list[str], answer: str, library: Library) -> list[str]:
    """The other answers that our own solver would take as seriously as the maker's."""
    words = [{**word, "pin": pin} for word, pin in zip(puzzle["words"], solutions, strict=True)]
    answers = solver.solve(Fields({**puzzle, "words": words, "puns": "quoted"}), library).answers
    own = [found for found in answers if letters_of(found.text) == letters_of(answer)]
    least = max(_RIVAL_SHARE * sum(found.chance for found in own), _LEAST_RIVAL_CHANCE)
    rivals = [a.text for a in answers if a not in own and a.chance >= least and not a.invented]
    return rivals[:_MOST_RIVALS]
