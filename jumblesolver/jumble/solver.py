"""The Jumble's pipeline, from a request to its result.

Each scramble has readings, and their circled letters make pools. The pools and the answer's shape
are the final puzzle, whose answers are searched for and judged, with the caption's subject in
mind. If the best is in doubt, the language model reads the leaders. The result is reported in full,
and last of all the parts that hints still hide are taken out.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, islice

from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.requests import reachable
from jumblesolver.jumble.conceal import concealed
from jumblesolver.jumble.judge import titles
from jumblesolver.jumble.judge.caption import as_read
from jumblesolver.jumble.judge.chance import Ranked, Shortlist, is_in_doubt, ranked
from jumblesolver.jumble.judge.evidence import judge
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import combine, pools_of
from jumblesolver.jumble.puzzle.readings import readings
from jumblesolver.jumble.puzzle.request import JumbleRequest, Scramble
from jumblesolver.jumble.puzzle.vocabulary import WORD_LISTS, Vocabulary
from jumblesolver.jumble.repairs import Repairer
from jumblesolver.jumble.report import Findings, report
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.search.patterns import spelling_tables
from jumblesolver.jumble.search.rounds import find_answers, find_titles
from jumblesolver.jumble.search.single_words import every_word, game_words
from jumblesolver.jumble.search.splicing import SpliceTables
from jumblesolver.jumble.search.word_groups import group_tables
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.lexicon.crude import printable
from jumblesolver.words.lexicon.standing import Standings
from jumblesolver.words.phrases.meanings import Topic
from jumblesolver.words.phrases.sayings import Sayings

_PUZZLES_IN_PLAY = 4
_HEAVY_BOXES = 21
_HEAVY_POOLS = 50
_HEAVY_DEPTH = 1_000


def solve(request: JumbleRequest, library: Library) -> JumbleResult:
    return solve_jumble(Jumble.of(request, library), library)


def solve_jumble(jumble: Jumble, library: Library) -> JumbleResult:
    if jumble.hint is None:
        findings = _find(library, jumble)
    else:
        find = library.get(_remembering_find, library.get(CaptionModel).ready)
        findings = find(jumble.without_play())
    result = concealed(report(jumble, findings, library.get(Vocabulary)), jumble)
    return replace(result, messages=result.messages + library.notes_on(*WORD_LISTS))


def load_tables(library: Library) -> None:
    """Load what the first puzzle will need, building whatever the cache lacks."""
    library.get(group_tables)
    library.get(spelling_tables)
    library.get(SpliceTables)
    library.get(Sayings)
    library.get(game_words)
    library.get(Standings)


def _find(library: Library, jumble: Jumble) -> Findings:
    vocabulary, scrambles = library.get(Vocabulary), jumble.scrambles
    words = [readings(each, vocabulary, jumble.leave_out, jumble.crude) for each in scrambles]
    usable = list(map(partial(_usable, crude=jumble.crude), scrambles, words))
    circled = map(partial(pools_of, vocabulary=vocabulary), scrambles, usable)
    found = Findings(words, pools := combine(jumble.letters, circled), complete=pools.complete)
    repairer = Repairer(jumble, usable, library) if jumble.repairs else None
    if not jumble.shape:
        return replace(found, repairs=repairer.by_words() if repairer else [])

    puzzle = FinalPuzzle(
        pools, jumble.shape, jumble.leave_out, jumble.puns_anywhere, jumble.keep, jumble.crude
    )
    with queued(_is_heavy(puzzle, jumble.page)):
        if jumble.lists_words:
            return _with_words(found, every_word(puzzle, library), jumble.page)
        if jumble.made and _fits(jumble.made.letters, puzzle):
            found = replace(found, printed=jumble.made.printed_in(puzzle.shape))
            shortlist = _as_made(jumble.made.letters, puzzle, library)
            return _with_made_answer(found, shortlist, jumble.page)
        return _with_answers(found, jumble, puzzle, library, repairer)


def _usable(scramble: Scramble, words: list[str], crude: bool) -> Sequence[str]:
    return words if crude or scramble.pin else printable(words)


def _with_answers(
    found: Findings,
    jumble: Jumble,
    puzzle: FinalPuzzle,
    library: Library,
    repairer: Repairer | None,
) -> Findings:
    vocabulary, caption = library.get(Vocabulary), jumble.caption
    puzzle = puzzle._replace(topic=Topic.of(caption, vocabulary.phrases))
    find = find_titles if jumble.is_title else find_answers
    answers = find(puzzle, library, STEPS * jumble.effort)
    page = reachable(jumble.page, answers.search.total + answers.invented)
    shortlist, leaders = answers.shortlist, ranked(answers.shortlist)
    notes: list[str] = []
    if jumble.uses_model and is_in_doubt(leaders):
        read = partial(as_read, shortlist, caption, puzzle.shape, vocabulary)
        read = partial(titles.as_read, shortlist) if jumble.is_title else read
        shortlist, notes = library.get(CaptionModel).second_opinion(read, shortlist)
        leaders = leaders if shortlist is answers.shortlist else ranked(shortlist)
    complete = found.complete and answers.search.complete
    repairs = []
    if repairer and complete and not jumble.is_title:
        repairs = repairer.by_answer(puzzle, answers.shortlist, next(iter(leaders), None))
    return replace(
        found,
        total=answers.search.total,
        invented=answers.invented,
        complete=complete,
        leaders=leaders,
        shortlist=shortlist,
        page=list(islice(chain(leaders, answers.others()), page.start, page.stop)),
        ranked_by="caption" if caption else "phrases",
        notes=notes,
        repairs=repairs,
    )


def _with_words(found: Findings, words: list[str], page: slice) -> Findings:
    shown = [Ranked(Hypothesis.plain((word,)), chance=0.0) for word in words[page]]
    return replace(found, total=len(words), page=shown, ranked_by="length")


def _with_made_answer(found: Findings, shortlist: Shortlist, page: slice) -> Findings:
    leaders = ranked(shortlist)
    return replace(found, total=1, leaders=leaders, shortlist=shortlist, page=leaders[page])


def _fits(letters: str, puzzle: FinalPuzzle) -> bool:
    """The player may have changed the puzzle since it was made."""
    shape = puzzle.shape
    return not shape.is_free and len(letters) == shape.boxes and puzzle.pools.has(letters)


def _as_made(letters: str, puzzle: FinalPuzzle, library: Library) -> Shortlist:
    """The maker's answer is the only one. The search says only whether it is a pun."""
    shape = replace(puzzle.shape, known=letters)
    found = find_answers(FinalPuzzle(puzzle.pools, shape, puns_anywhere=True, crude=True), library)
    as_typed = Hypothesis.plain(tuple(piece.known for piece in shape.pieces))
    candidates = found.shortlist.candidates or judge([as_typed], puzzle, library.get(Vocabulary))
    return Shortlist(candidates, not_found=-math.inf)


def _remembering_find(library: Library, _has_model: bool) -> Callable[[Jumble], Findings]:
    """With Hints only, the page sends the same puzzle again for every key and every hint."""
    return lru_cache(_PUZZLES_IN_PLAY)(partial(_find, library))


def _is_heavy(puzzle: FinalPuzzle, page: slice) -> bool:
    is_open = puzzle.is_loose or puzzle.shape.is_free or len(puzzle.pools.sources) > _HEAVY_POOLS
    return is_open or puzzle.shape.boxes >= _HEAVY_BOXES or page.stop > _HEAVY_DEPTH
