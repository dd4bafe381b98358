"""The Jumble page's form, and the request that it stands for."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, tidy
from jumblesolver.jumble.puzzle.readings import words_or_pairs
from jumblesolver.jumble.puzzle.request import (
    BLANK,
    LAST_HINT,
    MOST_GENTLE_HINTS,
    JumbleRequest,
    can_spell,
    read_shape,
)
from jumblesolver.jumble.puzzle.shape import BOX, FREE, Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.web.jumble.board import AnswerBoard
from jumblesolver.web.jumble.lifetime import is_same_scramble
from jumblesolver.web.shared.hints import HintCount
from jumblesolver.web.shared.pages import Form, Outcome, attempt, number

_DAILY_SCRAMBLES = 4
_USUAL_SQUARES = 6
_FEWEST_SQUARES = 4  # Fewer letters than this are taken to be the start of more.
_MOST_SHUFFLES = 1_000_000
_MOST_CHOICES, _MOST_SHOWN = 60, 6  # Readings that can be pinned, and that show before "more".
_PASSED_ON = "letters", "caption", "leave_out", "keep", "made", "effort", "offset", "puns"


@dataclass
class ScrambleEntry:
    number: int
    typed: str
    letters: str
    circles: list[str]
    as_is: bool
    pin: str
    hint: HintCount
    attempt: str  # The letters of the player's own word.
    index: int | None = None  # Its place in the request, which skips empty rows.

    @property
    def squares(self) -> int:
        circled = [n for n in range(limits.SCRAMBLE_LETTERS + 1) if str(n) in self.circles]
        usual = len(self.letters) if len(self.letters) >= _FEWEST_SQUARES else _USUAL_SQUARES
        return min(max([usual, *circled]), limits.SCRAMBLE_LETTERS)

    def in_squares(self, word: str) -> str:
        """The letters of a word that may be shown, and the player's own in the other squares."""
        pairs = zip_longest(word, capitals(self.attempt), fillvalue=BOX)
        return "".join(own if shown == BOX else shown for shown, own in pairs)


class JumbleForm:
    def __init__(self, form: Form, library: Library, is_quick: bool = False) -> None:
        self.form, self._library = form, library
        self.hints = "hints" in form
        self.rows = [self._row(n) for n in range(1, limits.SCRAMBLES + 1)]
        typed = [row for row in self.rows if row.letters or row.circles]
        shown = max([_DAILY_SCRAMBLES, *(row.number for row in typed)])
        self.scrambles = number(form, "scrambles", shown, 1, limits.SCRAMBLES)
        self.used = [row for row in typed if row.number <= self.scrambles]
        for index, row in enumerate(self.used):
            row.index = index
        self.sizes = form.getlist("size")
        self.shape: Shape | None = None
        with suppress(InputError):
            self.shape = read_shape(Fields({"shape": self.notation}), library, self.letters)
        boxes = self.shape.boxes if self.shape and not self.shape.is_free else 0
        self.known = [form.get(f"known{n}", "").strip()[:1] for n in range(1, boxes + 1)]
        # Quotes and hyphens, like the caption, only say more about the same puzzle.
        puzzle = (
            [(row.letters, sorted(row.circles)) for row in self.used],
            self._letters_in("letters"),
            self.shape and [piece.pattern for piece in self.shape.pieces],
            not self.letters and self.known,
        )
        self.hint = HintCount.read(form, "hint", LAST_HINT, puzzle)
        self.gentle_hints = HintCount.read(form, "clues", MOST_GENTLE_HINTS, puzzle)
        self.attempt = self._attempt()
        self.shuffles = number(form, "shuffles", 0, 0, _MOST_SHUFFLES)
        self.is_only_arranging = form.get("do") == "apply"  # A count of fields was changed.
        self._shape_asked = "" if form.get("do") == "unjumble" else self.notation
        # A first, quick reply leaves out the caption and repairs. Hints must never change, so
        # they always wait for the full one.
        self.is_early = is_quick and bool(self._shape_asked) and not self.hints

    def _folded(self, name: str) -> str:
        return self._library.fold(tidy(self.form.get(name, "")))

    def _letters_in(self, name: str) -> str:
        return "".join(self._folded(name).split())

    def _row(self, n: int) -> ScrambleEntry:
        form, letters = self.form, self._letters_in(f"word{n}")
        is_retyped = not can_spell(letters, letters_of(self._folded(f"pin{n}")))
        guessed_for = form.get(f"check{n}_for", "")
        is_playing = self.hints and (not guessed_for or is_same_scramble(guessed_for, letters))
        return ScrambleEntry(
            number=n,
            typed=form.get(f"word{n}", ""),
            letters=letters,
            circles=form.getlist(f"circles{n}"),
            as_is=f"as_is{n}" in form,
            pin="" if is_retyped else form.get(f"pin{n}", ""),
            hint=HintCount.read(form, f"hint{n}", LAST_HINT, letters),
            attempt=letters_of(self._folded(f"check{n}")) if is_playing else "",
        )

    def choices(self, row: ScrambleEntry) -> tuple[list[str], int]:
        """A scramble's readings, and how many are familiar. Pinning one does not move it."""
        vocabulary = self._library.get(Vocabulary)
        words = words_or_pairs(row.letters, vocabulary, (), "crude" in self.form)[:_MOST_CHOICES]
        familiar = (n for n, word in enumerate(words, 1) if vocabulary.is_familiar(word))
        return words, min(max(familiar, default=1), _MOST_SHOWN)

    def _attempt(self) -> str:
        """What the player has put in the answer's boxes, with ? for a gap."""
        printed = self.shape.template.split() if self.shape else []
        typed = zip_longest(self._folded("check").split(), printed, fillvalue=BOX)
        own = "".join(word for word, given in typed if word != given)
        attempt = "".join(c for c in own if c.isalpha() or c == BLANK)
        is_whole = self.shape and len(attempt) == self.shape.length
        return self.shape.in_boxes(attempt) if self.shape and is_whole else attempt

    @property
    def notation(self) -> str:
        return FREE if "any_words" in self.form else " ".join(self.sizes).strip()

    @property
    def letters(self) -> int:
        """How many letters there are for the answer's boxes."""
        return len(self._letters_in("letters")) + sum(len(row.circles) for row in self.used)

    @property
    def is_blank(self) -> bool:
        return not (self.used or self.letters or any(self.known))

    def request(self) -> Outcome[JumbleRequest]:
        """A mistake in the final answer is refused, but the scrambles are still solved."""
        if self.is_blank and ("do" not in self.form or self.is_only_arranging):
            return Outcome(None, None)
        values = self._values()
        request, refusal = self._parse(values)
        return Outcome(
            request or self._parse(values | {"shape": None, "caption": None}).result, refusal
        )

    def _parse(self, values: dict[str, object]) -> Outcome[JumbleRequest]:
        return attempt(lambda: JumbleRequest.parse(Fields(values), self._library))

    def board(self, result: JumbleResult | None) -> AnswerBoard | None:
        """With Hints only, the answer's boxes as the player has filled them."""
        if not (result and result.hint and self.shape):
            return None
        return AnswerBoard(self.shape, result.hint, self.attempt)

    def _values(self) -> dict[str, object]:
        form = self.form
        return {
            **{name: form.get(name) or None for name in _PASSED_ON},
            **(self._play() if self.hints else {}),
            "words": list(map(self._word, self.used)),
            "shape": self._shape_asked,
            "known": "".join(letter or BLANK for letter in self.known),
            "spare": "spare" in form,
            "crude": "crude" in form,
            "repairs": True,
            **({"caption": None, "repairs": False} if self.is_early else {}),
        }

    def _word(self, row: ScrambleEntry) -> dict[str, object]:
        """An attempt is judged once it has all its letters."""
        word = {"scramble": row.typed, "circles": row.circles, "as_is": row.as_is, "pin": row.pin}
        check = (
            row.attempt if len(row.attempt) >= (len(row.letters) or _FEWEST_SQUARES + 1) else None
        )
        return word | ({"hint": row.hint.taken, "check": check} if self.hints else {})

    def _play(self) -> dict[str, object]:
        is_full = self.shape and len(letters_of(self.attempt)) >= self.shape.boxes
        check = self.attempt if is_full or self.form.get("do") == "check" else None
        return {"hint": self.hint.taken, "clues": self.gentle_hints.taken, "check": check}
