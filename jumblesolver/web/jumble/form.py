"""The Jumble page's form, and the request that it stands for."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import tidy
from jumblesolver.jumble.puzzle.jumble import Jumble, read_shape
from jumblesolver.jumble.puzzle.readings import words_or_pairs
from jumblesolver.jumble.puzzle.request import BLANK, JumbleRequest, can_spell
from jumblesolver.jumble.puzzle.shape import BOX, FREE, Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.web.shared.forms import Form, number, request_of
from jumblesolver.web.shared.pages import Outcome, attempt

ROWS = range(1, limits.SCRAMBLES + 1)

_DAILY_SCRAMBLES = 4
_SPARE_ROWS = 8
_USUAL_SIZE_FIELDS = 3
_USUAL_SQUARES = 6
_FEWEST_SQUARES = 4  # Fewer letters than this are taken to be the start of more.
_MOST_CHOICES, _MOST_SHOWN = 60, 6  # Readings that can be pinned, and that show before "more".


def typed_letters(form: Form, name: str, library: Library) -> str:
    return "".join(library.fold(tidy(form.get(name, ""))).split())


@dataclass
class ScrambleEntry:
    number: int
    typed: str
    letters: str
    circles: list[str]
    as_is: bool
    pin: str

    @property
    def squares(self) -> int:
        circled = [n for n in range(limits.SCRAMBLE_LETTERS + 1) if str(n) in self.circles]
        usual = len(self.letters) if len(self.letters) >= _FEWEST_SQUARES else _USUAL_SQUARES
        return min(max([usual, *circled]), limits.SCRAMBLE_LETTERS)


class JumbleForm:
    """Rows and sizes past the chosen number of them stay in the form, but do not count."""

    def __init__(self, form: Form, library: Library) -> None:
        self.form, self._library = form, library
        self.hints = "hints" in form
        self.rows = list(map(self._row, ROWS))
        typed = [row for row in self.rows if row.letters or row.circles]
        shown = max([_DAILY_SCRAMBLES, *(row.number for row in typed)])
        self.scrambles = number(form, "scrambles", shown, 1, limits.SCRAMBLES)
        # A few spare rows wait unseen, for typing to run on into.
        self.rows_on_page = self.rows[: max(shown, self.scrambles) + _SPARE_ROWS]
        self.used = [row for row in typed if row.number <= self.scrambles]
        self.sizes = form.getlist("size")
        usual = min(len(self.sizes), limits.ANSWER_WORDS) or _USUAL_SIZE_FIELDS
        self.answer_words = number(form, "answer_words", usual, 1, limits.ANSWER_WORDS)
        self.shape: Shape | None = None
        with suppress(InputError):
            self.shape = read_shape(
                tidy(self.notation)[: limits.NAME_CHARACTERS], library, self.letter_count
            )
        boxes = self.shape.boxes if self.shape and not self.shape.is_free else 0
        self.known = [form.get(f"known{n}", "").strip()[:1] for n in range(1, boxes + 1)]

    def letters_in(self, name: str) -> str:
        return typed_letters(self.form, name, self._library)

    def _row(self, n: int) -> ScrambleEntry:
        form, letters = self.form, self.letters_in(f"word{n}")
        pin_fits = can_spell(letters, letters_of(self.letters_in(f"pin{n}")))
        return ScrambleEntry(
            number=n,
            typed=form.get(f"word{n}", ""),
            letters=letters,
            circles=form.getlist(f"circles{n}"),
            as_is=f"as_is{n}" in form,
            pin=form[f"pin{n}"] if pin_fits else "",
        )

    @property
    def notation(self) -> str:
        sizes = " ".join(self.sizes[: self.answer_words]).strip()
        return FREE if "any_words" in self.form else sizes

    @property
    def letter_count(self) -> int:
        """How many letters there are for the answer's boxes."""
        return len(self.letters_in("letters")) + sum(len(row.circles) for row in self.used)

    @property
    def is_blank(self) -> bool:
        return not (self.used or self.letter_count or any(self.known))

    @property
    def final_puzzle(self) -> object:
        """All that settles the answer. Quotes, hyphens and the caption only say more about it."""
        rows = sorted(
            (sorted(row.letters), sorted(row.circles)) for row in self.used if row.circles
        )
        sizes = [piece.pattern.count(BOX) for piece in self.shape.pieces] if self.shape else []
        letters = sorted(self.letters_in("letters")) if self.letter_count else self.known
        return rows, letters, list(filter(None, sizes))

    def choices(self, row: ScrambleEntry) -> tuple[list[str], int]:
        """A scramble's readings, and how many are familiar. Pinning one does not move it."""
        vocabulary = self._library.get(Vocabulary)
        words = words_or_pairs(row.letters, vocabulary, (), "crude" in self.form)[:_MOST_CHOICES]
        familiar = (n for n, word in enumerate(words, 1) if vocabulary.is_familiar(word))
        return words, min(max(familiar, default=1), _MOST_SHOWN)

    def jumble(self) -> Outcome[Jumble]:
        """A mistake in the final answer is refused, but the scrambles are still solved."""
        if self.is_blank and self.form.get("do") not in ("solve", "unjumble"):
            return Outcome(None, None)
        jumble, refusal = attempt(self._read)
        scrambles_alone = partial(self._read, shape=None, caption=None)
        return Outcome(jumble or attempt(scrambles_alone).result, refusal)

    def _read(self, **changes: object) -> Jumble:
        form = self.form
        own = {
            "words": [
                {"scramble": row.typed, "circles": row.circles, "as_is": row.as_is, "pin": row.pin}
                for row in self.used
            ],
            "shape": "" if form.get("do") == "unjumble" else self.notation,
            "known": "".join(letter or BLANK for letter in self.known),
            "keep": form.getlist("keep") + form.getlist("kept"),
            "leave_out": form.getlist("leave_out") + form.getlist("left_out"),
            "hint": 0 if self.hints else None,
            "repairs": True,
            **dict.fromkeys(["check", "clues", "limit"]),  # Playing sets the first two.
        }
        return Jumble.of(request_of(JumbleRequest, form, **own | changes), self._library)
