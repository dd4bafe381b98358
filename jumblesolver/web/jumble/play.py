"""Playing a Jumble: what the player has written, their hints, and the moves that they can make.

A line is a scramble's row, or the final answer. Its `key` is the row's number, or else empty, and
it keeps its letters in the hidden field `check{key}` and its hints in `hint{key}`.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from jumblesolver.core.text import capitals, tidy
from jumblesolver.jumble.conceal import next_step
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.request import BLANK, LAST_HINT, MOST_GENTLE_HINTS
from jumblesolver.jumble.puzzle.shape import BOX, Shape
from jumblesolver.jumble.result import Answer, JumbleResult
from jumblesolver.jumble.solver import solve_jumble
from jumblesolver.web.jumble.boxes import Boxes
from jumblesolver.web.jumble.form import JumbleForm, ScrambleEntry
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, changed, link, number
from jumblesolver.web.shared.replies import library

_WRITING = re.compile(r"write(\d?\d?)")  # With a line's key.
_PROGRESS = re.compile(
    r"(check|hint)\d*|clues|shuffles|at|own|kept|left_out|photo|(doubt|corrected)_.+"
)
_SHORTEST_SCRAMBLE = 5  # In the paper. A row whose scramble is not known is checked from here.
_MOST_SHUFFLES = MOST_DEALS = 1_000_000


@dataclass
class Line:
    key: str
    boxes: Boxes
    step: int  # Of its hints.
    row: ScrambleEntry | None = None
    can_hint: bool = True
    verdict: str | None = None
    close: bool = False

    @property
    def is_done(self) -> bool:
        return self.verdict == "best" or not self.boxes.open_boxes

    @property
    def hints_taken(self) -> int:
        """A short word skips some steps."""
        return min(self.step, len(self.boxes.letters))

    @property
    def attempt(self) -> str:
        """Its letters, once there are enough to check."""
        letters = self.boxes.letters
        if self.row and not self.row.letters:
            letters = letters.rstrip(BLANK).ljust(_SHORTEST_SCRAMBLE, BLANK)
        return "" if BLANK in letters else library().fold(letters)


@dataclass
class Game:
    rows: list[Line]
    answer: Line | None  # There is none without the sizes, or if nothing fits them.
    result: JumbleResult
    ending: Answer | None  # Once it has been found or shown.
    form: Form
    bank: list[str]  # The words to choose from, if the maker gave them.

    @property
    def ends_on_own(self) -> bool:
        """Whether the player has chosen to end on an answer that uses the letters."""
        return bool(self.form.get("own")) and self.result.check == "other"

    @property
    def is_plain_sheet_done(self) -> bool:
        has_no_answer = bool(self.form.get("made")) and not self.answer
        return has_no_answer and all(line.is_done for line in self.rows)

    @property
    def next_deal(self) -> int | None:
        """Which of today's puzzles to offer after this one."""
        return number(self.form, "deal", 0, 0, MOST_DEALS) + 1 if "deal" in self.form else None

    @property
    def current(self) -> Line | None:
        """The line that the player is on, or if that is done, the next one that is not."""
        at = self.form.get("at", "1")
        later = [line for line in self.rows if at.isdecimal() and int(line.key) >= int(at[:2])]
        answer = [self.answer] if self.answer else []
        order = [*answer, *self.rows] if at == "answer" else [*later, *self.rows, *answer]
        is_over = self.ending or self.ends_on_own
        return None if is_over else next((line for line in order if not line.is_done), None)

    @property
    def next_hint(self) -> dict[str, int]:
        """The field that Hint would set. It never shows the whole of the final answer."""
        if not (line := self.current) or not line.can_hint:
            return {}
        if line is self.answer and self.result.more_clues:
            return {"clues": len(self.result.clues) + 1}
        step = next_step(line.step, len(line.boxes.open_boxes))
        return {} if line is self.answer and step == LAST_HINT else {f"hint{line.key}": step}

    @property
    def hints_taken(self) -> int:
        lines = filter(None, [*self.rows, self.answer])
        return sum(line.hints_taken for line in lines) + len(self.result.clues)

    @property
    def link(self) -> str:
        """The puzzle, unplayed."""
        return link(self.form, **dict.fromkeys(filter(_PROGRESS.fullmatch, self.form)))

    @property
    def shuffles(self) -> int:
        return number(self.form, "shuffles", 0, 0, _MOST_SHUFFLES)

    @property
    def tiles(self) -> list[tuple[str, bool]]:
        """Each circled letter that has been earned, and whether it is in a box."""
        letters, tiles = self.result.tiles, []
        in_boxes = Counter(self.answer.boxes.letters if self.answer else "")
        for letter in (
            Random(self.shuffles).sample(letters, len(letters)) if self.shuffles else letters
        ):
            tiles.append((letter, in_boxes[letter] > 0))
            in_boxes[letter] -= 1
        return tiles


def game_of(puzzle: JumbleForm, jumble: Jumble) -> Game:
    """The hints are laid in the boxes first, and then what stands in the boxes is checked."""
    form = puzzle.form
    jumble = _with_hints(jumble, puzzle)
    hinted = solve_jumble(jumble, library())
    rows = [
        _row(row, word.word, scramble.hint or 0, form)
        for row, word, scramble in zip(puzzle.used, hinted.words, jumble.scrambles, strict=True)
    ]
    answer = None
    if jumble.shape and hinted.hint:
        boxes = Boxes.of(jumble.shape, hinted.hint, _written_answer(form, jumble.shape))
        answer = Line("", boxes, jumble.hint or 0)

    pairs = zip(jumble.scrambles, rows, strict=True)
    scrambles = tuple(replace(scramble, check=line.attempt) for scramble, line in pairs)
    jumble = replace(jumble, scrambles=scrambles, check=answer.attempt if answer else "")
    result = solve_jumble(jumble, library())
    for line, word in zip(rows, result.words, strict=True):
        line.verdict, line.close = word.check, word.close
    if answer:
        answer.verdict, answer.close = result.check, result.close
    is_over = result.check == "best"
    ending = solve_jumble(replace(jumble, hint=LAST_HINT), library()).best if is_over else None
    words = jumble.made.words if jumble.made and form.get("bank") else ()
    return Game(rows, answer, result, ending, form, sorted(map(capitals, words)))


def _with_hints(jumble: Jumble, puzzle: JumbleForm) -> Jumble:
    """Showing the answer shows every word too."""
    form = puzzle.form
    hint = number(form, "hint", 0, 0, LAST_HINT)
    steps = (number(form, f"hint{row.number}", 0, 0, LAST_HINT) for row in puzzle.used)
    scrambles = tuple(
        replace(scramble, hint=hint if hint == LAST_HINT else step)
        for scramble, step in zip(jumble.scrambles, steps, strict=True)
    )
    gentle_hints = number(form, "clues", 0, 0, MOST_GENTLE_HINTS)
    return replace(jumble, scrambles=scrambles, hint=hint, gentle_hints=gentle_hints)


def _row(row: ScrambleEntry, hinted: str, step: int, form: Form) -> Line:
    """`hinted` is empty if we know of no word for the scramble."""
    key, squares = str(row.number), len(row.letters) or row.squares
    boxes = Boxes.of(Shape(BOX * squares), hinted, _written(form.get(f"check{key}", "")))
    return Line(key, boxes, step, row, can_hint=bool(hinted))


def _written(text: str) -> str:
    return "".join(c for c in capitals(library().fold(tidy(text))) if c.isalpha() or c == BLANK)


def _written_answer(form: Form, shape: Shape) -> str:
    """A link may give the whole answer, with its printed words."""
    written = _written(form.get("check", ""))
    is_whole = len(written) == shape.length and BLANK not in written
    return shape.in_boxes(written) if is_whole else written


def with_writing(form: Form) -> Form:
    """Move each line's field into its `check`, which lapses with the puzzle."""
    keys = [field[1] for field in map(_WRITING.fullmatch, form) if field]
    checks = {f"check{key}": _written(form[f"write{key}"]).rstrip(BLANK) for key in keys}
    return changed(form, {**checks, **{f"write{key}": None for key in keys}})


def move(form: Form, button: str) -> Change:
    """The buttons are `hint`, `shuffle`, `delete`, and each tile's letter."""
    puzzle = JumbleForm(form, library())
    if not (puzzle.hints and (jumble := puzzle.jumble().result)):
        return Change("", {})
    game = game_of(puzzle, jumble)
    if button == "hint":
        return Change("the hint", game.next_hint)
    if button == "shuffle":
        return Change("the shuffle", {"shuffles": game.shuffles + 1})
    if game.answer and button == "delete":
        return Change("⌫", {"check": game.answer.boxes.without_last(), "at": "answer"})
    if game.answer and (button, False) in game.tiles:
        fields = {"check": game.answer.boxes.with_letter(button), "at": "answer"}
        return Change(f"the tile {button}", fields)
    return Change("", {})
