"""From a text and a cipher to readings: several for one line, or the best of each of many."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, islice

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.parses import MOST_COUNTED
from jumblesolver.tokens.tokenizer.cipher import Cipher
from jumblesolver.tokens.tokenizer.groups import STRAY
from jumblesolver.tokens.tokenizer.line import CutLine, Parse, stuck_message
from jumblesolver.tokens.tokenizer.ranking import cheapest_first, find_spans
from jumblesolver.tokens.tokenizer.request import TokenizeRequest
from jumblesolver.tokens.tokenizer.result import LineResult, TokenizeResult
from jumblesolver.words.phrases.english import English

FIRST_ONLY = "This is a long text, so it gets its first reading only: longest match first."

_GAVE_UP = "There is too much to rank as English; longest matches come first."
_ENGLISH_STEPS = 2_000_000
_LONGEST_RANKED = 2_000  # Characters in a line.


def cut_text(request: TokenizeRequest, library: Library) -> TokenizeResult:
    cipher, text = request.cipher, request.text.removesuffix("\n")
    texts, keys = text.split("\n"), cipher.key(cipher.clean(text)).split("\n")
    is_long = len(request.text) > limits.LISTED_CHARACTERS
    result = TokenizeResult(first_only=is_long or sum(bool(t.strip()) for t in texts) > 1)
    reader = _LineSolver(cipher, library, 0 if is_long else _ENGLISH_STEPS)
    if result.first_only:
        result.lines = list(map(cache(lambda *line: reader.read(*line)[0]), texts, keys))
    else:
        for line, readings in map(reader.read, texts, keys):
            result.lines.append(line)
            if line.text.strip():
                result.readings = _page(readings, request.page, line)
    result.total, result.complete = _total(result.lines)
    if result.first_only and result.total:
        joined = _joined([line.reading for line in result.lines if line.reading])
        result.readings = [joined][request.page]
    result.ranked_by = "english" if reader.ranked else "length"
    unranked = [FIRST_ONLY] if is_long else [_GAVE_UP] * reader.gave_up
    faults = list(islice(_faults(cipher, result.lines, keys), 1))
    cut = next(filter(None, map(cipher.groups.cut, keys)), "") if not faults else ""
    cuts = [f"{excerpt(cut)} is not one token, so it was cut into several. Check it."] * bool(cut)
    result.messages = [*request.notes, *unranked, *cuts, *faults]
    return result


def _total(lines: list[LineResult]) -> tuple[int, bool]:
    """The readings of all the lines together, and whether that is exact."""
    total = 1
    for line in lines:
        total = min(total * (line.total + (not line.complete)), MOST_COUNTED + 1)
    return min(total, MOST_COUNTED), total <= MOST_COUNTED


def _faults(cipher: Cipher, lines: list[LineResult], keys: list[str]) -> Iterator[str]:
    for number, (line, key) in enumerate(zip(lines, keys, strict=True), 1):
        if character := line.stuck_at or key.find(STRAY) + 1:
            place = (
                len(cipher.clean(line.text[: character - 1])) if line.stuck_at else character - 1
            )
            yield stuck_message(number, character, cipher.clean(line.text)[place:], key[place:])


def _page(readings: Iterator[Parse], page: slice, line: LineResult) -> list[Parse]:
    if page.start >= line.total:
        return []
    deepest = min(limits.RANKED, limits.LISTED_TOTAL // len(line.text))
    if page.start >= deepest:
        raise InputError(
            "offset", f"Only the first {deepest:,} readings of this text can be listed."
        )
    return list(islice(readings, page.start, min(page.stop, deepest)))


def _joined(readings: list[Parse]) -> Parse:
    starts = accumulate((len(reading.tokens) for reading in readings), initial=0)
    return Parse(
        tokens=[token for reading in readings for token in reading.tokens],
        outputs=[output for reading in readings for output in reading.outputs],
        output="\n".join(reading.output for reading in readings),
        unknown=[start + i for start, r in zip(starts, readings, strict=False) for i in r.unknown],
    )


class _LineSolver:
    """Reads line after line, on one budget of steps for ranking."""

    def __init__(self, cipher: Cipher, library: Library, steps: int) -> None:
        self._cipher, self._library, self._steps = cipher, library, steps
        self.ranked = self.gave_up = False

    def read(self, typed: str, key: str) -> tuple[LineResult, Iterator[Parse]]:
        checkpoint()
        line = CutLine(self._cipher, self._cipher.clean(typed), key)
        if line.stuck is not None:
            return LineResult(typed, None, 0, True, self._character(typed, line.stuck)), iter(())
        count = line.count()
        readings = self._by_english(line) if self._cipher.spells and count > 1 else None
        first = next(readings) if readings else line.first()
        rest = readings or islice(line.longest_first(), 1, None)
        return LineResult(typed, first, min(count, MOST_COUNTED), count <= MOST_COUNTED), chain(
            [first], rest
        )

    def _character(self, typed: str, place: int) -> int:
        """A place in the key, as the user counts: from 1, and with what was ignored."""
        kept = (number for number, c in enumerate(typed, 1) if self._cipher.clean(c))
        return next(islice(kept, place, None))

    def _by_english(self, line: CutLine) -> Iterator[Parse] | None:
        if self._steps > 0 and len(line.key) <= _LONGEST_RANKED:
            spans, self._steps = find_spans(line.moves(), self._library.get(English), self._steps)
            if self._steps >= 0:
                self.ranked = True
                return map(line.as_english, cheapest_first(spans))
        self.gave_up = True
        return None
