"""A made puzzle as the fields of a page to play it on."""

from datetime import date
from random import Random

from jumblesolver.core.library import Library
from jumblesolver.maker.request import MakeRequest
from jumblesolver.maker.result import MadeJumble
from jumblesolver.maker.riddles import riddles
from jumblesolver.maker.solver import make
from jumblesolver.web.shared.forms import Form

_DAYS_APART = 37  # So that the next deal is neither yesterday's riddle nor tomorrow's.


def to_play(made: MadeJumble) -> Form:
    scrambles = {f"word{n}": typed for n, typed in enumerate(made.typed_scrambles(), 1)}
    rest = {"size": made.puzzle["shape"], "caption": made.puzzle["caption"], "title": made.title}
    view = "" if made.answer else "play"  # Without an answer, the page would take it as unfinished.
    bank = "1" if made.sheet.style.word_bank else ""
    fields = {"hints": "1", **scrambles, **rest, "made": made.made, "bank": bank, "view": view}
    return Form({name: value for name, value in fields.items() if value})


def puzzle_of(day: date, deal: int, library: Library) -> MadeJumble:
    """Deal 0 is the day's own. No riddle comes again until all have been used."""
    every = riddles()
    order = Random(0).sample(every, len(every))
    riddle = order[(day.toordinal() + _DAYS_APART * deal) % len(order)]
    title = "Another puzzle" if deal else "Today’s puzzle"
    seed = day.toordinal() * len(order) + deal
    request = MakeRequest(riddle.answer, caption=riddle.caption, title=title, seed=seed, quick=True)
    return make(request, library)
