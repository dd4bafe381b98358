"""The Jumble page's form, and the request that it stands for."""

from contextlib import suppress
from dataclasses import dataclass

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.request import LAST_HINT, can_spell, read_shape, split_circles
from jumblesolver.jumble.puzzle.shape import FREE, Shape, letters_of
from jumblesolver.web.pages import Form, number

_DAILY_SCRAMBLES = 4
_USUAL_SQUARES = 6
_USUAL_SIZE_BOXES = 3
_PASSED_ON = "letters", "caption", "leave_out", "effort", "offset", "puns"


@dataclass
class Row:
    number: int
    typed: str
    circles: list[str]
    as_is: bool
    pin: str
    hint: int
    check: str
    index: int | None = None  # Its place in the request, which skips empty rows.

    @property
    def squares(self) -> int:
        letters = len("".join(self.typed.split()))
        circled = [n for n in range(limits.SCRAMBLE_LETTERS + 1) if str(n) in self.circles]
        usual = letters if letters > 3 else _USUAL_SQUARES
        return min(max([usual, *circled]), limits.SCRAMBLE_LETTERS)


class JumbleForm:
    """Tidies the form in place as it reads it, so that links made from it stay true."""

    def __init__(self, form: Form, library: Library) -> None:
        self._form, self._library = form, library
        self.hints = "hints" in form
        self.hint = number(form, "hint", 0, 0, LAST_HINT)
        self.rows = [self._row(n) for n in range(1, limits.SCRAMBLES + 1)]
        typed = [row for row in self.rows if row.typed.strip() or row.circles]
        shown = max([_DAILY_SCRAMBLES, *(row.number for row in typed)])
        self.scrambles = number(form, "scrambles", shown, 1, limits.SCRAMBLES)
        self.used = [row for row in typed if row.number <= self.scrambles]
        for index, row in enumerate(self.used):
            row.index = index
        self.sizes = self._sizes()
        self.shape: Shape | None = None
        with suppress(InputError):
            self.shape = read_shape(Fields({"shape": self.notation}), library, self.letters)

    def _row(self, n: int) -> Row:
        form, fold = self._form, self._library.fold
        typed, circles = split_circles(form.get(f"word{n}", ""))
        circles = list(dict.fromkeys([*form.getlist(f"circles{n}"), *circles]))
        form[f"word{n}"] = typed
        form.setlist(f"circles{n}", circles)
        pin = form.get(f"pin{n}", "")
        if not can_spell("".join(fold(typed).split()), letters_of(fold(pin))):  # It was retyped.
            pin = ""
        hint = number(form, f"hint{n}", 0, 0, LAST_HINT)
        return Row(n, typed, circles, f"as_is{n}" in form, pin, hint, form.get(f"check{n}", ""))

    def _sizes(self) -> list[str]:
        """One entry a visible box. Several words in one box are spread over as many."""
        sizes = self._form.getlist("size")
        wanted = number(self._form, "answer_words", 0, 1, limits.ANSWER_WORDS)
        sizes = sizes[:wanted] if wanted else sizes
        words = " ".join(sizes).split()
        if any(len(size.split()) > 1 for size in sizes) and len(words) <= limits.ANSWER_WORDS:
            sizes, wanted = words, len(words)
        sizes += [""] * ((wanted or _USUAL_SIZE_BOXES) - len(sizes))
        self._form.setlist("size", sizes)
        self._form["answer_words"] = str(min(len(sizes), limits.ANSWER_WORDS))
        return sizes

    @property
    def notation(self) -> str:
        return FREE if "any_words" in self._form else " ".join(self.sizes).strip()

    @property
    def letters(self) -> int:
        """How many letters there are for the answer's boxes."""
        given = len("".join(self._form.get("letters", "").split()))
        return given + sum(len(row.circles) for row in self.used)

    @property
    def is_blank(self) -> bool:
        given = (
            text
            for name, text in self._form.items(multi=True)
            if name.startswith(("letters", "known"))
        )
        return not self.used and not "".join(given).strip()

    def values(self) -> dict[str, object]:
        form, boxes = self._form, self.shape.boxes if self.shape and not self.shape.is_free else 0
        known = (form.get(f"known{n}", "").strip()[:1] or "?" for n in range(1, boxes + 1))
        words = [
            {"scramble": row.typed, "circles": row.circles, "as_is": row.as_is, "pin": row.pin}
            | ({"hint": row.hint, "check": row.check} if self.hints else {})
            for row in self.used
        ]
        return {
            **{name: form.get(name) or None for name in _PASSED_ON},
            **({"hint": self.hint, "check": form.get("check")} if self.hints else {}),
            "words": words,
            "shape": "" if form.get("do") == "unjumble" else self.notation,
            "known": "".join(known),
            "spare": "spare" in form,
            "repairs": True,
        }
