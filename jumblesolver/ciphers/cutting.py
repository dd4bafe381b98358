"""From a text and a cipher to parses: several for one line, or the best of each of many."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, islice

from jumblesolver.ciphers.cipher import Cipher, Prepared
from jumblesolver.ciphers.decoding import Decoding
from jumblesolver.ciphers.groups import STRAY
from jumblesolver.ciphers.line import CutLine, Parse, stuck_message
from jumblesolver.ciphers.ranking import cheapest_first, find_spans
from jumblesolver.ciphers.result import LineResult, TokenizeResult
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.segmenter.parses import MOST_COUNTED
from jumblesolver.words.phrases.english import English

FIRST_ONLY = "This is a long text, so it is cut in one way only: longest match first."

_GAVE_UP = "There is too much to rank as English; longest matches come first."
_TOO_FREE = "It can be cut in so many ways that some will look like English by chance."
_ENGLISH_STEPS = 2_000_000
_LONGEST_RANKED = 2_000  # Characters in a line.
_MOST_CHOICES_PER_LETTER = 3.7  # A phone's keypad has fewer, and Morse with no gaps has more.
_FEWEST_BY_CHANCE = 1_000  # Parses.


def cut_text(decoding: Decoding, library: Library) -> TokenizeResult:
    cipher, text = decoding.cipher, decoding.text.removesuffix("\n")
    whole = cipher.prepare(text)
    typed, prepared = text.split("\n"), whole.lines()
    is_long = len(decoding.text) > limits.LISTED_CHARACTERS
    result = TokenizeResult(first_only=is_long or sum(bool(t.strip()) for t in typed) > 1)
    cutter = _LineCutter(cipher, library, 0 if is_long else _ENGLISH_STEPS)
    if result.first_only:
        result.lines = list(map(cache(lambda *line: cutter.cut(*line)[0]), typed, prepared))
    else:
        for line, parses in map(cutter.cut, typed, prepared):
            result.lines.append(line)
            if line.text.strip():
                result.readings = _page(parses, decoding.page, line)
    result.total, result.complete = _total(result.lines)
    if result.first_only and result.total:
        whole_text = joined([line.reading for line in result.lines if line.reading])
        result.readings = [whole_text][decoding.page]
    result.ranked_by = "english" if cutter.ranked else "length"
    result.separated = cipher.groups.are_tokens(whole.marked) and not cipher.choices
    result.messages = list(decoding.notes)
    faults = list(islice(_faults(cipher, result.lines, prepared), 1))
    if is_long or cutter.gave_up:
        result.messages.append(FIRST_ONLY if is_long else _GAVE_UP)
    elif (
        cutter.ranked and not (faults or result.separated) and any(map(_is_too_free, result.lines))
    ):
        result.messages.append(_TOO_FREE)
    result.messages += faults
    return result


def _total(lines: list[LineResult]) -> tuple[int, bool]:
    """The parses of all the lines together, and whether that is exact."""
    total = 1
    for line in lines:
        own = line.total if line.complete else MOST_COUNTED + 1
        total = min(total * own, MOST_COUNTED + 1)
    return min(total, MOST_COUNTED), total <= MOST_COUNTED


def _is_too_free(line: LineResult) -> bool:
    if not line.reading or line.total < _FEWEST_BY_CHANCE:
        return False
    choices = math.log(line.total) / len(line.reading.outputs)
    return choices > math.log(_MOST_CHOICES_PER_LETTER) or not line.complete


def _faults(cipher: Cipher, lines: list[LineResult], prepared: list[Prepared]) -> Iterator[str]:
    """The worst first."""
    for number, (line, (typed, marked)) in enumerate(zip(lines, prepared, strict=True), 1):
        if character := line.stuck_at:
            place = len(cipher.without_ignored(line.text[: character - 1]))
        else:
            place = marked.find(STRAY)
            character = _character(cipher, line.text, place) if place >= 0 else None
        if character:
            yield stuck_message(number, character, Prepared(typed[place:], marked[place:]))
    for number, line in enumerate(lines, 1):
        if cipher.is_code and line.text.strip() and line.reading and not line.reading.tokens:
            yield f"Line {number:,} has no token of this code: {excerpt(line.text)}."
    for group in filter(None, (cipher.groups.doubtful(line.marked) for line in prepared)):
        yield f"{excerpt(group)} is not one token, so it was cut into several. Check it."


def _character(cipher: Cipher, typed: str, place: int) -> int:
    """A place in the prepared line, as the user counts: from 1, and with what was ignored."""
    kept = (number for number, c in enumerate(typed, 1) if cipher.without_ignored(c))
    return next(islice(kept, place, None))


def _page(parses: Iterator[Parse], page: slice, line: LineResult) -> list[Parse]:
    if page.start >= line.total:
        return []
    deepest = min(limits.RANKED, limits.LISTED_TOTAL // len(line.text))
    if page.start >= deepest:
        raise InputError("offset", f"Only the first {deepest:,} ways to cut this can be listed.")
    return list(islice(parses, page.start, min(page.stop, deepest)))


def joined(parses: list[Parse]) -> Parse:
    starts = accumulate((len(parse.tokens) for parse in parses), initial=0)
    return Parse(
        tokens=[token for parse in parses for token in parse.tokens],
        outputs=[output for parse in parses for output in parse.outputs],
        output="\n".join(parse.output for parse in parses),
        unknown=[start + n for start, p in zip(starts, parses, strict=False) for n in p.unknown],
    )


class _LineCutter:
    """Cuts line after line, on one budget of steps for ranking."""

    def __init__(self, cipher: Cipher, library: Library, steps: int) -> None:
        self._cipher, self._library, self._steps = cipher, library, steps
        self.ranked = self.gave_up = False

    def cut(self, typed: str, prepared: Prepared) -> tuple[LineResult, Iterator[Parse]]:
        checkpoint()
        line = CutLine(self._cipher, prepared)
        if (stuck := line.stuck) is not None:
            character = _character(self._cipher, typed, stuck)
            return LineResult(typed, None, 0, True, character), iter(())
        count, by_english = line.count(), None
        if self._cipher.spells and count > 1:
            by_english = self._by_english(line, len(prepared.marked))
        first = next(by_english) if by_english else line.first()
        rest = by_english or islice(line.longest_first(), 1, None)
        result = LineResult(typed, first, min(count, MOST_COUNTED), count <= MOST_COUNTED)
        return result, chain([first], rest)

    def _by_english(self, line: CutLine, length: int) -> Iterator[Parse] | None:
        if self._steps > 0 and length <= _LONGEST_RANKED:
            spans, self._steps = find_spans(line.moves(), self._library.get(English), self._steps)
            if self._steps >= 0:
                self.ranked = True
                return map(line.as_english, cheapest_first(spans))
        self.gave_up = True
        return None
