"""What the user is told about their list and their caption."""

from collections.abc import Iterable, Iterator

from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.maker.dealing import lacking, without_twins
from jumblesolver.maker.levels import other_readings
from jumblesolver.maker.plan import Plan
from jumblesolver.maker.riddles import riddle_of
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.lexicon.standing import Standings


def notes_on(
    plan: Plan, used: list[str], faults: dict[str, str], library: Library
) -> Iterator[str]:
    """`faults` has, for each word, why it is unusable, or else an empty text."""
    own = [word for word, spellings in plan.own_words.items() for _ in spellings if word in used]
    yield from plan.own_list.notes
    for word in filter(faults.get, plan.own_words):
        yield f"{excerpt(_named(plan, [word]))} cannot be used: {faults[word]}."
    if spare := [word for word in plan.own_words if word not in used and not faults[word]]:
        yield _no_room(plan, spare)
    if own:
        yield from _added(plan, own, [word for word in used if word not in own])
    if unknown := [word for word in own if not _is_known(plan.spellings(word)[0], library)]:
        yield f"Check the spelling of {_named(plan, unknown)}, which our word list lacks."
    if telling := list(filter(plan.answer.is_given_away_by, own)):
        yield f"{_named(plan, telling)} may give the answer away."
    circleable = without_twins(own)
    if twins := [word for word in own if word not in circleable]:
        yield f"{_named(plan, twins)} each have an anagram on the sheet, and so no circles."
    if not plan.style.word_bank:
        yield from _second_readings(plan, circleable, library)
    if risky := [word for word in own if _has_crude_reading(word, library)]:
        yield f"The letters of {_named(plan, risky)} also spell a crude word."
    if (riddle := riddle_of(plan.caption)) and riddle.parsed.words != plan.answer.words:
        yield f"The caption is a riddle whose answer is {riddle.parsed.printed}."


def _no_room(plan: Plan, spare: list[str]) -> str:
    if plan.count:
        cause = f"You asked for {counted(plan.count, 'scramble')}, so there"
    elif len(plan.own_words) > limits.SHEET_WORDS:
        cause = f"A sheet takes {limits.SHEET_WORDS} words, so there"
    else:
        cause = "There"
    return f"{cause} was no room for {_named(plan, spare)}."


def _added(plan: Plan, own: list[str], added: list[str]) -> Iterator[str]:
    lacked = dict.fromkeys(lacking(plan.answer.letters, own))
    if carriers := [word for word in added if not lacked.keys().isdisjoint(word)]:
        supplied = "".join(own)
        letters = [f"another {c.upper()}" if c in supplied else c.upper() for c in lacked]
        verb = "were" if carriers[1:] else "was"
        lack = "Your list lacks" if set(own) == plan.own_words.keys() else "The words used lack"
        yield f"{lack} {_listed(letters)}, so {_named(plan, carriers)} {verb} added."
    if others := [word for word in added if word not in carriers]:
        yield f"Not from your list: {_named(plan, others)}."


def _second_readings(plan: Plan, own: list[str], library: Library) -> Iterator[str]:
    doubts, is_fit = [], library.get(Standings).is_fit_for_class
    for word in own:
        others = list(filter(is_fit, other_readings(word, library)))
        if plan.style.first_letters:
            others = [other for other in others if other[0] == word[0]]
        if others:
            doubts.append(f"{_named(plan, [word])} can also be read as {capitals(others[0])}")
    if doubts:
        yield f"{'; '.join(doubts)}. A word bank settles that."


def _has_crude_reading(word: str, library: Library) -> bool:
    return not all(map(library.get(Standings).is_fit_to_print, other_readings(word, library)))


def _is_known(spelling: str, library: Library) -> bool:
    listed, standings = library.get(lexicon), library.get(Standings)
    words = library.fold(spelling).replace("-", " ").split()
    return all(w.removesuffix("'s") in listed or standings.is_playable(w) for w in words)


def _named(plan: Plan, words: Iterable[str]) -> str:
    return _listed([capitals(s) for word in dict.fromkeys(words) for s in plan.spellings(word)])


def _listed(items: list[str]) -> str:
    """
    >>> _listed(["J"]), _listed(["J", "Q", "Z"])
    ('J', 'J, Q and Z')
    """
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
