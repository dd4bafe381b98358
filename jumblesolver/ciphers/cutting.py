"""Decoding lines. `Cutter.best` says what one line reads as, whether it is pasted or in a file.

A line with one parse is cut in a single pass. One with several is ranked by how English it reads,
in pieces if it is long. No line's reading depends on how many others there are.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice
from operator import attrgetter

from jumblesolver.ciphers.cipher import STOP, Cipher, Prepared
from jumblesolver.ciphers.decoding import NO_TEXT, Decoder
from jumblesolver.ciphers.groups import STRAY
from jumblesolver.ciphers.line import CutLine, Parse, stuck_message
from jumblesolver.ciphers.ranking import Span, cheapest_first, find_spans
from jumblesolver.ciphers.result import LineResult, TokenizeResult
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.segmenter.parses import MOST_COUNTED
from jumblesolver.words.phrases.english import English

FIRST_PARSE = slice(0, 1)

_GAVE_UP = "There is too much to rank as English; longest matches come first."
_FIRST_ONLY = "This is a long text, so it is cut in one way only."
_TOO_FREE = "It can be cut in so many ways that some will look like English by chance."
_PIECE, _OVERLAP = 2_000, 200  # Characters. A piece's end is ranked again, with what follows it.
_STEPS_PER_PIECE = 2_000_000
_LINES_REMEMBERED = 4_096
_TOKENS_AT_ONCE = 1 << 16
_MOST_CHOICES_PER_LETTER = 3.7  # A phone's keypad has fewer, and Morse with no gaps has more.
_FEWEST_BY_CHANCE = 1_000  # Parses.


class Cutter:
    def __init__(self, cipher: Cipher, library: Library) -> None:
        self._cipher, self._library = cipher, library
        self.ranked = self.gave_up = False
        self.best = lru_cache(_LINES_REMEMBERED)(self._best)
        self._path = lru_cache(_LINES_REMEMBERED // 64)(self._best_path)

    def _best(self, line: Prepared) -> Parse | int:
        """The line's reading, or else the place where it is stuck."""
        checkpoint()
        cut = CutLine(self._cipher, line)
        if cut.stuck is not None:
            return cut.stuck
        if self._cipher.is_settled(line) or not cut.has_several_parses():
            return cut.first()
        path = self._in_pieces(line)
        return cut.first() if path is None else cut.as_english(path)

    def every(self, line: Prepared) -> Iterator[Parse]:
        """All its parses, from the best on."""
        cut, best = CutLine(self._cipher, line), self.best(line)
        assert isinstance(best, Parse)
        is_ranked = self._cipher.spells and len(line.marked) <= _PIECE and cut.has_several_parses()
        if is_ranked and (paths := self._paths(cut)):
            return map(cut.as_english, paths)
        others = (parse for parse in cut.longest_first() if not parse.has_cuts_of(best))
        return chain([best], others)

    def _in_pieces(self, line: Prepared) -> tuple[Span, ...] | None:
        path, start, size = list[Span](), 0, len(line.marked)
        while start < size:
            piece = line.part(start, start + _PIECE)
            is_last = start + _PIECE >= size
            if (spans := self._path(piece, is_last)) is None:
                return None
            before_overlap = [span for span in spans if span.end <= _PIECE - _OVERLAP]
            kept = spans if is_last else before_overlap or spans[:1]
            path += kept
            start += kept[-1].end
        return tuple(path)

    def _best_path(self, piece: Prepared, is_last: bool) -> tuple[Span, ...] | None:
        cut = CutLine(self._cipher, piece)
        if cut.stuck is not None:  # The piece ends inside a token.
            if is_last or not cut.stuck:
                return None
            cut = CutLine(self._cipher, piece.part(0, cut.stuck))
        paths = self._paths(cut)
        return next(paths) if paths else None

    def _paths(self, cut: CutLine) -> Iterator[tuple[Span, ...]] | None:
        spans, steps = find_spans(cut.moves(), self._library.get(English), _STEPS_PER_PIECE)
        if steps < 0:
            self.gave_up = True
            return None
        self.ranked = True
        return cheapest_first(spans)

    def outputs(self, lines: Prepared) -> tuple[str, list[tuple[int, int]]]:
        """The output of each line, and for any that is stuck, its number from 0 and the place."""
        if (output := self._in_one_pass(lines)) is not None:
            return output, []
        found = list(map(self.best, lines.lines()))
        stuck = [(n, place) for n, place in enumerate(found) if isinstance(place, int)]
        return "\n".join("" if isinstance(p, int) else p.output for p in found), stuck

    def _in_one_pass(self, lines: Prepared) -> str | None:
        """A quick way to what `best` gives, or None if a line is stuck or has to be ranked."""
        separator, parts = self._cipher.separator, list[str]()
        is_settled = self._cipher.is_settled(lines)
        for run in self._cipher.apply(lines):
            is_stuck = run.unknown and self._cipher.options.unknown == STOP
            if is_stuck or (not is_settled and self._cipher.has_other_parse(run)):
                return None
            substitutions = run.substitutions
            for start in range(0, len(substitutions), _TOKENS_AT_ONCE):
                outputs = map(attrgetter("output"), substitutions[start : start + _TOKENS_AT_ONCE])
                parts.append(separator.join(filter(None, outputs)))
        output, around = separator.join(filter(None, parts)), re.escape(separator)
        # A line end was joined like any output, so it has a separator on each side that has one.
        return re.sub(f"(?:{around})?\n(?:{around})?", "\n", output) if separator else output

    def notes(self) -> list[str]:
        return [_GAVE_UP] if self.gave_up else []


def cut_text(
    text: str, decoder: Decoder, library: Library, page: slice = FIRST_PARSE
) -> TokenizeResult:
    """A single line lists its parses. Several give the best of each."""
    cipher, cutter = decoder.cipher, Cutter(decoder.cipher, library)
    pasted, respelled = decoder.notation.lines(text.removesuffix("\n"))
    if not "".join(respelled).strip():
        raise InputError("text", NO_TEXT)
    whole = cipher.prepare("\n".join(respelled))
    prepared = whole.lines()
    has_several = sum(bool(line.strip()) for line in respelled) > 1
    result = TokenizeResult(first_only=has_several or len(text) > limits.LISTED_CHARACTERS)
    count = lru_cache(_LINES_REMEMBERED)(lambda line: CutLine(cipher, line).count())
    for typed, own, line in zip(pasted, respelled, prepared, strict=True):
        if isinstance(best := cutter.best(line), int):
            result.lines.append(LineResult(typed, None, 0, True, character(cipher, own, best), own))
            continue
        total = count(line)
        is_exact = total <= MOST_COUNTED
        counted = LineResult(typed, best, min(total, MOST_COUNTED), is_exact, as_cut=own)
        if own.strip() and not result.first_only:
            parses = cutter.every(line)
            counted.reading = next(parses)
            result.readings = _page(chain([counted.reading], parses), page, counted)
        result.lines.append(counted)
    result.total, result.complete = _total(result.lines)
    if result.first_only and result.total:
        result.readings = [joined([line.reading for line in result.lines if line.reading])][page]
    result.ranked_by = "english" if cutter.ranked else "length"
    result.separated = cipher.groups.are_tokens(whole.marked) and not cipher.choices
    result.messages = [*decoder.notes, *cutter.notes()]
    if result.first_only and not has_several and result.total > 1:
        result.messages.append(_FIRST_ONLY)
    faults = list(islice(_faults(cipher, result.lines, prepared), 1))
    is_by_chance = cutter.ranked and not (faults or result.separated or cutter.gave_up)
    if is_by_chance and any(map(_is_too_free, result.lines)):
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
        if at := line.stuck_at:
            place = len(cipher.without_ignored(line.as_cut[: at - 1]))
        else:
            place = marked.find(STRAY)
            at = character(cipher, line.as_cut, place) if place >= 0 else None
        if at:
            yield stuck_message(number, at, Prepared(typed, marked).part(place))
    for number, line in enumerate(lines, 1):
        if cipher.is_code and line.text.strip() and line.reading and not line.reading.tokens:
            yield f"Line {number:,} has no token of this code: {excerpt(line.text)}."
    for group in filter(None, (cipher.groups.doubtful(line.marked) for line in prepared)):
        yield f"{excerpt(group)} is not one token, so it was cut into several. Check it."


def character(cipher: Cipher, typed: str, place: int) -> int:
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
