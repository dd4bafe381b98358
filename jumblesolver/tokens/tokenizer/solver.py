"""From a text and a cipher to readings: several for one line, or the best of each of many."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, chain, groupby, islice

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.parses import MOST_COUNTED, Parses
from jumblesolver.tokens.tokenizer.cipher import PASS, STOP, Cipher, Entry
from jumblesolver.tokens.tokenizer.english import English, Span, cheapest_first
from jumblesolver.tokens.tokenizer.request import TokenizeRequest

FIRST_ONLY = "This is a long text, so it gets its first reading only: longest match first."

_ENGLISH_STEPS = 2_000_000
_LONGEST_RANKED = 2_000  # Characters in a line.


@dataclass
class Parse:
    tokens: list[str]
    outputs: list[str]
    output: str
    unknown: list[int]  # Which of the tokens, counting from 0, are text that was passed through.
    words: str | None = None  # The output with its words apart, where it was ranked as English.


@dataclass
class Line:
    text: str
    reading: Parse | None
    total: int
    complete: bool
    stuck_at: int | None = None  # The first character, counting from 1, that no reading reaches.


@dataclass
class TokenizeResult:
    readings: list[Parse] = field(default_factory=list)
    total: int = 1
    complete: bool = True
    lines: list[Line] = field(default_factory=list)
    ranked_by: str = "length"
    first_only: bool = False
    messages: list[str] = field(default_factory=list)

    def cells(self) -> Iterator[list[object]]:
        """A row for each line: its text, output, tokens and number of readings."""
        for line in self.lines:
            if not line.reading:
                yield [line.text, "", f"stuck at character {line.stuck_at}", 0]
            elif line.text.strip():
                total = line.total if line.complete else "more than 10^30"
                yield [line.text, line.reading.output, " ".join(line.reading.tokens), total]
            else:
                yield []


def solve(request: TokenizeRequest, library: Library) -> TokenizeResult:
    cipher, texts = request.cipher, request.text.removesuffix("\n").split("\n")
    is_long = len(request.text) > limits.LISTED_CHARACTERS
    result = TokenizeResult(first_only=is_long or sum(bool(t.strip()) for t in texts) > 1)
    reader = _Reader(cipher, library, 0 if is_long else _ENGLISH_STEPS)
    for text in texts:
        checkpoint()
        line, readings = reader.read(text)
        result.lines.append(line)
        product = result.total * line.total
        result.complete = (
            result.complete and line.complete and product <= MOST_COUNTED
        ) or not product
        result.total = min(product, MOST_COUNTED)
        if text.strip() and not result.first_only:
            result.readings = _page(readings, request.page, line)
    if result.first_only and result.total:
        result.readings = [_joined([line.reading for line in result.lines if line.reading])][
            request.page
        ]
    if reader.ranked:
        result.ranked_by = "english"
    if is_long:
        result.messages.append(FIRST_ONLY)
    elif reader.gave_up:
        result.messages.append("There is too much to rank as English; longest matches come first.")
    if cipher.shares_outputs:
        result.messages.append("Several tokens share an output, so the first of them is used.")
    for number, line in enumerate(result.lines, 1):
        if line.stuck_at:
            result.messages.append(
                stuck_message(number, line.stuck_at, line.text[line.stuck_at - 1 :])
            )
            break
    return result


def stuck_message(line: int, character: int, rest: str) -> str:
    where = f"character {character:,}, {excerpt(rest, 12)}"
    return f"Line {line:,} cannot be cut: no token fits at {where}."


def _page(readings: Iterator[Parse], page: slice, line: Line) -> list[Parse]:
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


class _Reader:
    """Reads line after line, on one budget of steps for ranking."""

    def __init__(self, cipher: Cipher, library: Library, steps: int) -> None:
        self._cipher, self._library, self._steps = cipher, library, steps
        outputs = [entry.output for entry in cipher.entries.values()]
        letters = sum(
            output.isascii() and output.isalpha() and not output[2:] for output in outputs
        )
        self._spells = cipher.substitutes and 2 * letters > len(outputs)
        self.ranked = self.gave_up = False

    def read(self, typed: str) -> tuple[Line, Iterator[Parse]]:
        cipher = self._cipher
        text = cipher.clean(typed)
        key = cipher.key(text)
        gaps = {gap.start: gap for _, gap in cipher.runs(key) if gap}
        if gaps and cipher.unknown == STOP:
            kept = (place for place, c in enumerate(typed, 1) if cipher.clean(c))
            return Line(typed, None, 0, True, next(islice(kept, min(gaps), None))), iter(())

        def entry(place: int, token: str) -> Entry | None:
            if place not in gaps:
                return cipher.entries.get(token)
            passed = text[place : gaps[place].stop]
            return Entry(passed, passed, known=False) if cipher.unknown == PASS else None

        def output(place: int, token: str) -> str:
            return found.output if (found := entry(place, token)) else ""

        def reading(tokens: list[str], words: str | None = None) -> Parse:
            pieces = list(filter(None, map(entry, accumulate(map(len, tokens), initial=0), tokens)))
            outputs = [entry.output for entry in pieces]
            unknown = [i for i, entry in enumerate(pieces) if not entry.known]
            joined = cipher.separator.join(filter(None, outputs))
            return Parse([entry.token for entry in pieces], outputs, joined, unknown, words)

        def as_english(path: tuple[Span, ...]) -> Parse:
            tokens = [token for span in path for token in span.tokens]
            outputs = map(output, accumulate(map(len, tokens), initial=0), tokens)
            words = []
            for is_word, group in groupby(path, lambda span: span.is_word):
                spelled = ["".join(islice(outputs, len(span.tokens))) for span in group]
                words += spelled if is_word else "".join(spelled).split()
            return reading(tokens, " ".join(words))

        readings = Parses(cipher.segmenter, key, gaps.values())
        listed: Iterator[Parse] = map(reading, readings)
        if self._spells and readings.total > 1:
            spans, steps = list[list[Span]](), -1
            if self._steps > 0 and len(key) <= _LONGEST_RANKED:
                spans, steps = self._library.get(English).spans(readings, output, self._steps)
                self._steps = steps
            if steps >= 0:
                listed, self.ranked = map(as_english, cheapest_first(spans)), True
            self.gave_up |= steps < 0
        first = next(listed)
        return Line(typed, first, readings.total, readings.complete), chain([first], listed)
