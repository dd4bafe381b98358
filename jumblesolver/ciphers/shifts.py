"""Caesar shifts: all 26 of a text, and a column that has a different one on each row."""

from collections.abc import Callable
from functools import lru_cache, partial
from string import ascii_lowercase, ascii_uppercase

from jumblesolver.ciphers.alphabets import Alphabet
from jumblesolver.words.phrases.english import English

NAME = "shifts"

_JUDGED_CHARACTERS, _JUDGED_LINES = 60, 30
_SHIFT_COST = 330  # Of naming one of the 26, in hundredths of a nat.
_LEAST_SHARE = 0.75  # Of the lines, that have to read as English.
_BACK = [
    str.maketrans(ascii_uppercase[n:] + ascii_uppercase[:n], ascii_uppercase) for n in range(26)
]


def every_shift(text: str) -> list[str]:
    """Each undoes the shift that is its index.

    >>> every_shift("Uryyb!")[13]
    'HELLO!'
    """
    return [text.upper().translate(table) for table in _BACK]


def shifts_by_row(text: str, english: English) -> list[int] | None:
    """The shifts of the first rows, if those explain them better than any one shift does."""
    lines = [line for line in text.split("\n") if any(map(str.isalpha, line))][:_JUDGED_LINES]
    costs = [_costs(english, line) for line in lines]
    shifts = [own.index(min(own)) for own in costs]
    if len(set(shifts)) < 2:
        return None
    apart = sum(min(own) + _SHIFT_COST for own in costs)
    together = min(map(sum, zip(*costs, strict=True))) + _SHIFT_COST
    starts = (line[:_JUDGED_CHARACTERS] for line in lines)
    plain = (every_shift(start)[n] for start, n in zip(starts, shifts, strict=True))
    are_english = sum(english.reads_well(line, strictly=True) for line in plain)
    return shifts if apart < together and are_english >= _LEAST_SHARE * len(lines) else None


def note_on(shifts: list[int]) -> str:
    """
    >>> note_on([8, 9])
    'Each row has a shift of its own: 8, 9. With A as 1, those are HI.'
    """
    listed = ", ".join(map(str, shifts)) + (", and so on" if len(shifts) == _JUDGED_LINES else "")
    letters = "".join(ascii_uppercase[shift - 1] for shift in shifts)
    return f"Each row has a shift of its own: {listed}. With A as 1, those are {letters}."


def by_row(english: English) -> Alphabet:
    """Each line is respelled by its own best shift, and its letters then stand for themselves."""
    unshifted: Callable[[str], str] = lru_cache(maxsize=4_096)(partial(_unshifted, english))
    return Alphabet(
        list(zip(ascii_lowercase, ascii_uppercase, strict=True)),
        breaks="",
        respell=lambda text: "\n".join(map(unshifted, text.split("\n"))),
    )


def _unshifted(english: English, line: str) -> str:
    costs = _costs(english, line)
    return line.upper().translate(_BACK[costs.index(min(costs))])


def _costs(english: English, line: str) -> list[int]:
    return list(map(english.prose_cost, every_shift(line[:_JUDGED_CHARACTERS])))
