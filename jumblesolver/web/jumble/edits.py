"""What the Jumble's form does with loose typing, and the actions of its buttons."""

import re

from jumblesolver.core import limits
from jumblesolver.core.text import capitals, tidy
from jumblesolver.jumble.puzzle.request import split_circles, split_scrambles
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.web.jumble.form import ROWS, JumbleForm
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, changed, number
from jumblesolver.web.shared.replies import library

_WORD_LISTS = "keep", "kept", "leave_out", "left_out"  # Typed and tapped.


def with_scrambles_apart(form: Form) -> Form:
    """Digits after a scramble are its circles, and letters after those run on into the next row."""
    for first in ROWS:
        typed = form.get(f"word{first}", "")
        parts = split_scrambles(typed)
        last = first + len(parts) - 1
        if not first < last <= limits.SCRAMBLES:
            parts = [typed]
        elif last > number(form, "scrambles", limits.SCRAMBLES, 1, limits.SCRAMBLES):
            form = changed(form, {"scrambles": last})
        for row, (letters, circles) in enumerate(map(split_circles, parts), first):
            circles = list(dict.fromkeys(circles)) or form.getlist(f"circles{row}")
            form = changed(form, {f"word{row}": letters or None, f"circles{row}": circles})
    return form


def with_sizes_apart(form: Form) -> Form:
    """Several words in one size field are spread over as many."""
    sizes = form.getlist("size")[
        : number(form, "answer_words", limits.ANSWER_WORDS, 1, limits.ANSWER_WORDS)
    ]
    words = " ".join(sizes).split()
    if any(size.split()[1:] for size in sizes) and len(words) <= limits.ANSWER_WORDS:
        return changed(form, {"size": words, "answer_words": None})
    return form


def words_in(form: Form, *names: str) -> list[str]:
    text = " ".join(form.get(name, "") for name in names)
    return list(dict.fromkeys(re.findall(r"[\w']+", tidy(text).lower())))


def tap(form: Form, word: str) -> Change:
    """A tapped word is kept or left out, as `tap_to` says."""
    is_left_out = form.get("tap_to") == "leave_out"
    name, verb = ("left_out", "leaving out") if is_left_out else ("kept", "keeping")
    tapped = " ".join(dict.fromkeys([*words_in(form, name), word.lower()]))
    return Change(f"{verb} {capitals(word)}", {**release(form, word).fields, name: tapped})


def release(form: Form, word: str) -> Change:
    lists = {name: words_in(form, name) for name in _WORD_LISTS}
    having = (name for name, words in lists.items() if word.lower() in words)
    others = {name: " ".join(w for w in lists[name] if w != word.lower()) for name in having}
    return Change(f"releasing {capitals(word)}", others)


def mark(form: Form, button: str) -> Change:
    """A button such as `quote0` or `join1` marks one word of the answer."""
    shape = JumbleForm(form, library()).shape
    if not (parts := re.fullmatch(r"(quote|join|part)(\d\d?)", button)) or not shape:
        return Change("", {})
    sizes = capitals(marked(shape, parts[1], int(parts[2]))).split()
    name = "the quotes" if parts[1] == "quote" else "the hyphen"
    return Change(name, {"size": sizes, "answer_words": None})


def marked(shape: Shape, action: str, word: int) -> str:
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
        if action == "quote":
            quoted[i] = not was_quoted
        elif action == "part" and i != pieces[0]:
            gaps[i] = " "
        elif action == "join" and i == pieces[-1] and i + 1 < len(quoted):
            gaps[i + 1] = "-"
    notation, around = gaps[0], [False, *quoted, False]
    for i, piece in enumerate(shape.pieces):
        opening = '"' if quoted[i] and not around[i] else ""
        closing = '"' if quoted[i] and not around[i + 2] else ""
        notation += opening + piece.pattern + closing + gaps[i + 1]
    return re.sub("_+", lambda boxes: str(len(boxes[0])), notation)
