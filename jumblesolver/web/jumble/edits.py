"""Changes that the Jumble's form asks for, made before it is read."""

import re
from contextlib import suppress

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.text import capitals, fold, tidy
from jumblesolver.jumble.puzzle.request import split_circles, split_scrambles
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.web.shared.pages import Form, number

_DAILY_SCRAMBLES = 4
_USUAL_SIZE_BOXES = 3


def with_scrambles_apart(form: Form) -> Form:
    """The form with one scramble in each field, and the circles typed after it in its squares."""
    form = form.copy()
    for row in range(1, limits.SCRAMBLES + 1):
        _spread_scrambles(form, row)
    return form


def edited(form: Form) -> Form:
    """The form with a field for each size, and with the change that any button asks for."""
    form = form.copy()
    settled = form.poplist("settle")
    form.setlist("doubt", [part for part in form.getlist("doubt") if part not in settled])
    _narrow(form)
    sizes = _sizes(form)
    if button := re.fullmatch(r"(quote|join|part)(\d\d?)", form.pop("mark", "")):
        with suppress(InputError):
            notation = Fields({"shape": sizes}).joined("shape")
            shape = Shape.parse(fold(notation, keep_accents=True))
            sizes = capitals(marked(shape, button[1], int(button[2]))).split()
    form.setlist("size", sizes)
    form["answer_words"] = str(min(len(sizes), limits.ANSWER_WORDS))
    form.setlist("check", form.getlist("check")[-1:])  # A tile's button comes after the field.
    return Form(list(form.items(multi=True)))  # An empty list would still count as a field.


def _narrow(form: Form) -> None:
    """A tapped word is kept or left out, as `tap_to` says. A released one is neither."""
    tapped = form.pop("tap", "").lower()
    if word := tapped or form.pop("release", "").lower():
        chosen = "leave_out" if form.get("tap_to") == "leave_out" else "keep"
        for name in ("keep", "leave_out"):
            others = [w for w in words_in(form.get(name, "")) if w != word]
            form[name] = " ".join(others + [word] * (name == chosen and bool(tapped)))
        form.poplist("offset")


def words_in(text: str) -> list[str]:
    return re.findall(r"[\w']+", tidy(text).lower())


def _spread_scrambles(form: Form, first: int) -> None:
    typed = form.get(f"word{first}", "")
    parts = split_scrambles(typed)
    if not 1 < len(parts) <= limits.SCRAMBLES + 1 - first:
        letters, circles = split_circles(typed)
        form[f"word{first}"] = letters
        circles = [*form.getlist(f"circles{first}"), *circles]
        form.setlist(f"circles{first}", list(dict.fromkeys(circles)))
        return
    for row, (letters, circles) in enumerate(map(split_circles, parts), first):
        form[f"word{row}"] = letters
        form.setlist(f"circles{row}", circles)
    if first == 1 and len(parts) >= _DAILY_SCRAMBLES:  # It is a whole puzzle.
        for row in range(len(parts) + 1, limits.SCRAMBLES + 1):
            form.poplist(f"word{row}")
            form.poplist(f"circles{row}")
    if "scrambles" in form:
        form.add("scrambles", str(first + len(parts) - 1))  # The larger count wins.


def _sizes(form: Form) -> list[str]:
    """One entry a visible box. Several words in one box are spread over as many."""
    sizes = form.getlist("size")
    wanted = number(form, "answer_words", 0, 1, limits.ANSWER_WORDS)
    sizes = sizes[:wanted] if wanted else sizes
    words = " ".join(sizes).split()
    if any(len(size.split()) > 1 for size in sizes) and len(words) <= limits.ANSWER_WORDS:
        sizes, wanted = words, len(words)
    return sizes + [""] * ((wanted or len(sizes) or _USUAL_SIZE_BOXES) - len(sizes))


def marked(shape: Shape, mark: str, word: int) -> str:
    """A shape's notation, with one word's quotes toggled, or a hyphen added or taken out.

    >>> marked(Shape.parse("4 4 5"), "join", 0), marked(Shape.parse("4-4 5"), "quote", 0)
    ('4-4 5', '"4-4" 5')
    >>> marked(Shape.parse('"4-4" 5'), "part", 0), marked(Shape.parse('"4 4" 5'), "quote", 1)
    ('"4 4" 5', '"4" 4 5')
    """
    gaps = [gap.replace('"', "") for gap in shape.gaps]
    quoted = [piece.quoted for piece in shape.pieces]
    pieces = [i for i in range(len(quoted)) if sum(" " in g for g in gaps[: i + 1]) == word]
    was_quoted = any(quoted[i] for i in pieces)
    for i in pieces:
        if mark == "quote":
            quoted[i] = not was_quoted
        elif mark == "part" and i != pieces[0]:
            gaps[i] = " "
        elif mark == "join" and i == pieces[-1] < len(quoted) - 1:
            gaps[i + 1] = "-"
    notation, around = gaps[0], [False, *quoted, False]
    for i, piece in enumerate(shape.pieces):
        opens, closes = (quoted[i] and not other for other in (around[i], around[i + 2]))
        notation += '"' * opens + piece.pattern + '"' * closes + gaps[i + 1]
    return re.sub("_+", lambda boxes: str(len(boxes[0])), notation)
