"""Making a Jumble: deal words for the answer's letters, scramble them, and solve it as a check."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.jumble import solver
from jumblesolver.jumble.photo.result import Puzzle
from jumblesolver.jumble.puzzle.made import Solution
from jumblesolver.jumble.puzzle.request import JumbleRequest, Word
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.maker.answer import boxes_for
from jumblesolver.maker.dealing import Dealer, Dealt, without_twins
from jumblesolver.maker.levels import LevelWords
from jumblesolver.maker.notes import notes_on
from jumblesolver.maker.plan import Plan
from jumblesolver.maker.request import LARGEST_SEED, MakeRequest, Row
from jumblesolver.maker.result import MadeJumble
from jumblesolver.maker.riddles import riddles_for
from jumblesolver.maker.scrambling import scrambles_of
from jumblesolver.maker.sheet import PrintedRow, Sheet
from jumblesolver.words.lexicon.crude import is_crude

_RIVAL_SHARE = 0.3  # Of the chance of the maker's own answer.
_LEAST_RIVAL_CHANCE = 0.1
_MOST_RIVALS = 3


def make(request: MakeRequest, library: Library) -> MadeJumble:
    plan = Plan.of(request, library)
    with queued(bool(plan.own_words)):
        faults = _faults(plan, library)
        rows = _rows(plan, faults, library)
        made, words = _made(plan, rows, library), [row.word for row in rows]
        if not plan.answer.letters:
            made.riddles = riddles_for(without_twins(words), plan.seed)
        elif not request.quick:
            made.rivals = _rivals(made, library)
    made.taken, made.left_out = plan.own_list
    made.messages = [
        *notes_on(plan, words, faults, library),
        *(f"{rival} fits too. A caption or a given word can rule it out." for rival in made.rivals),
    ]
    return made


@queued()
def make_versions(
    request: MakeRequest, library: Library, count: int, kept: list[str]
) -> list[MadeJumble]:
    """Every version of a list has the same words. With no list, only the `kept` ones stay."""
    plan = Plan.of(request, library)
    rows = _rows(plan, _faults(plan, library), library)
    dealt, staying = [Dealt(row.word, row.circles) for row in rows], set(map(library.fold, kept))
    versions = [_made(plan, rows, library)]
    for number in range(1, count):
        version = replace(plan, seed=(plan.seed + number) % LARGEST_SEED)
        if plan.own_words:
            others = Random(version.seed).sample(dealt, len(dealt))
        else:
            dealer = Dealer(version, library.get(LevelWords, plan.level))
            others = dealer.exchanged(dealt, staying, partial(_scrambles, version, library))
        versions.append(_made(version, _scrambled(others, version, library), library))
    if count > 1:
        for number, made in enumerate(versions, 1):
            made.sheet = made.sheet._replace(footer=f"Version {number}")
    return versions


def _faults(plan: Plan, library: Library) -> dict[str, str]:
    """For each word that the user gave, why it cannot be a scramble; nothing if it can."""

    def fault(word: str) -> str:
        if len(word) > limits.SCRAMBLE_LETTERS:
            return "it is too long"
        if any(is_crude(library.fold(spelling)) for spelling in plan.spellings(word)):
            return "it is crude"
        return "" if _scrambles(plan, library, word) else "there is no way to scramble it"

    return {word: fault(word) for word in (*plan.own_words, *plan.chosen) if word}


def _rows(plan: Plan, faults: dict[str, str], library: Library) -> tuple[Row, ...]:
    return plan.rows or _scrambled(_deal(plan, faults, library), plan, library)


def _deal(plan: Plan, faults: dict[str, str], library: Library) -> list[Dealt]:
    if unusable := [word for word in plan.chosen if faults.get(word)]:
        raise InputError("chosen", f"{excerpt(unusable[0])} cannot be used: {faults[unusable[0]]}.")
    every = (word for word, spellings in plan.own_words.items() for _ in spellings)
    usable = [word for word in every if not faults[word]]
    if not (usable or plan.answer.letters or plan.chosen):
        word = next(iter(plan.own_words))
        raise InputError("words", f"{excerpt(capitals(word))} cannot be used: {faults[word]}.")
    return Dealer(plan, library.get(LevelWords, plan.level)).deal(usable)


def _scrambles(plan: Plan, library: Library, word: str) -> list[str]:
    level_words, vocabulary = library.get(LevelWords, plan.level), library.get(Vocabulary)
    return scrambles_of(word, plan.seed, plan.level, level_words, vocabulary)


def _scrambled(dealt: list[Dealt], plan: Plan, library: Library) -> tuple[Row, ...]:
    rows: list[Row] = []
    for word, circles in dealt:
        choices = _scrambles(plan, library, word) or [word]  # Rows may be written by hand.
        taken = {row.scramble for row in rows}  # By a twin.
        choices = [choice for choice in choices if choice not in taken] or choices
        rows.append(Row(word, choices[plan.reshuffled.count(word) % len(choices)], circles))
    return tuple(rows)


def _made(plan: Plan, rows: Sequence[Row], library: Library) -> MadeJumble:
    answer, words = plan.answer, tuple(row.word for row in rows)
    spellings = {word: cycle(plan.spellings(word)) for word in words}
    printed = [_printed(row, next(spellings[row.word]), plan, library) for row in rows]
    return MadeJumble(
        puzzle=Puzzle(
            words=[_for_solver(row, library) for row in rows],
            shape=answer.notation,
            caption=plan.caption,
        ),
        solutions=list(map(capitals, words)),
        spellings=[capitals(row.spelling) for row in printed],
        rows=[row.written() for row in rows],
        answer=answer.printed,
        title=plan.title,
        seed=plan.seed,
        made=Solution(answer.letters, words, answer.printed).disguised(),
        sheet=Sheet(plan.title, printed, plan.caption, answer.boxes, plan.style),
    )


def _printed(row: Row, typed: str, plan: Plan, library: Library) -> PrintedRow:
    """In small letters, Monday keeps the capital that it was typed with."""
    if not plan.style.small_letters:
        typed = capitals(typed)
    elif typed.isupper():
        typed = typed.lower()
    return PrintedRow(capitals(row.scramble), boxes_for(library.fold(typed)), row.circles, typed)


def _for_solver(row: Row, library: Library) -> Word:
    """A word that the solver would not think of, such as DON'T, is pinned."""
    word = Word(scramble=capitals(row.scramble), circles=list(row.circles))
    vocabulary = library.get(Vocabulary)
    if not (vocabulary.is_familiar(row.word) and row.word in vocabulary.index.anagrams(row.word)):
        word["pin"] = capitals(row.word)
    return word


def _rivals(made: MadeJumble, library: Library) -> list[str]:
    """The other answers that our own solver would take as seriously as the maker's."""
    pairs = zip(made.puzzle["words"], made.solutions, strict=True)
    words = [word | Word(pin=pin) for word, pin in pairs]
    request = replace(JumbleRequest(**made.puzzle), words=words, puns="quoted")
    found = solver.solve(request, library).answers
    meant = letters_of(library.fold(made.answer))
    own = [answer for answer in found if letters_of(answer.text).lower() == meant]
    least = max(_RIVAL_SHARE * sum(answer.chance for answer in own), _LEAST_RIVAL_CHANCE)
    rivals = [a.text for a in found if a not in own and a.chance >= least and not a.invented]
    return rivals[:_MOST_RIVALS]
