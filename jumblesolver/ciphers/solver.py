"""The method: settle how to read a text, decode its lines, and say if it is nonsense.

A short text takes this one road however it arrives. For a long one that comes in blocks, its start
does, and then the same `Cutter` decodes all its lines.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from jumblesolver.ciphers.choosing import Choice, choose
from jumblesolver.ciphers.ciphertext import sample_of
from jumblesolver.ciphers.conversion import Conversion
from jumblesolver.ciphers.cracking import with_named_key
from jumblesolver.ciphers.cutting import FIRST_PARSE, cut_text, joined
from jumblesolver.ciphers.decoding import Settings
from jumblesolver.ciphers.detection import is_english, likely_codes, output_of
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import TokenizeResult
from jumblesolver.ciphers.substitution.scoring import Scorer
from jumblesolver.ciphers.word_breaks import with_word_breaks
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt

NONSENSE = "This does not read as English."
NO_CODE = "No built-in code fits this text. Give your own tokens, or crack it."

_BLOCK_CHARACTERS = 1 << 18


def solve(request: TokenizeRequest, library: Library) -> TokenizeResult:
    text = request.typed
    is_heavy = len(text) * max(request.page.stop, 1) > limits.LISTED_CHARACTERS
    with queued(is_heavy or request.crack or request.is_auto):
        choice = choose(request, _first_lines(text), partial(sample_of, [text]), library)
        if not choice:
            return TokenizeResult(total=0, english=False, messages=[NO_CODE])
        return _explained(text, choice, request, library)


def _first_lines(text: str) -> str:
    """Whole lines, if it has any that are short enough."""
    start = text[: limits.LISTED_CHARACTERS]
    return start if start == text else start.rpartition("\n")[0].rstrip() or start


def _explained(
    text: str, choice: Choice, request: TokenizeRequest, library: Library
) -> TokenizeResult:
    result = _decoded(text, choice, request.page, library)
    advice = _advice(result, choice, text, request, library)
    return replace(result, messages=[*choice.notes, *advice, *result.messages])


def _decoded(text: str, choice: Choice, page: slice, library: Library) -> TokenizeResult:
    cracked, cipher = choice.cracked, choice.decoder.cipher
    result = cut_text(text, choice.decoder, library, page)
    result.detected, result.codes = choice.name, choice.codes
    if cracked and not cracked.is_spaced and len(text) <= limits.LISTED_CHARACTERS:
        result = _with_words_apart(result, cipher.separator, library)
    output = output_of(result) if cipher.is_code else ""
    if cracked and cracked.name and cracked.is_clear:
        result.english = True
    else:
        result.english = is_english(output, library)
    if not result.english:  # Words are set apart only in what is English.
        for parse in filter(None, [*result.readings, *(line.reading for line in result.lines)]):
            parse.words = parse.words if " " in parse.outputs else None
    if cracked:
        result.key, result.other_letters = cracked.key, cracked.other_letters
        result.unsure = list(cracked.other_letters)
    return result


def _with_words_apart(result: TokenizeResult, separator: str, library: Library) -> TokenizeResult:
    """Only the best parse of each line is changed."""
    best = [line.reading for line in result.lines if line.reading]
    apart = with_word_breaks(best, separator, library.get(Scorer))
    in_turn = iter(apart)
    lines = [replace(own, reading=next(in_turn)) if own.reading else own for own in result.lines]
    if result.first_only:
        parses = [joined(apart) for _ in result.readings]
    else:
        parses = [apart[best.index(p)] if p in best else p for p in result.readings]
    return replace(result, lines=lines, readings=parses)


def _advice(
    result: TokenizeResult, choice: Choice, text: str, request: TokenizeRequest, library: Library
) -> list[str]:
    """What to try, if the result is nonsense or the text is stuck."""
    cipher, is_nonsense = choice.decoder.cipher, result.english is False
    if choice.cracked:
        return [f"{NONSENSE} The key is probably wrong."] if is_nonsense else []
    if choice.name:
        return [_second_step(output_of(result), library)] if is_nonsense else []
    if (is_nonsense or not result.total) and cipher.alphabet.is_built_in and not request.reverse:
        others = likely_codes(text, Settings.of(request), library)
        result.codes = [c for c in others if c.english and c.title != cipher.alphabet.title]
    advice = [f"As {c.alphabet} ({c.title}), it reads {c.output[:40]}." for c in result.codes[:1]]
    if is_nonsense:
        return [" ".join([NONSENSE, *(advice or ["Check the tokens, or crack it."])])]
    return advice


def _second_step(output: str, library: Library) -> str:
    if not (cracked := with_named_key(output, Settings(), library)):
        return f"{NONSENSE} If it should, crack it."
    result = _decoded(output, Choice.by_key(cracked), FIRST_PARSE, library)
    plain = output_of(result).replace("\n", " ")
    return f"It takes a second step to give English: {excerpt(plain, 80)}. {cracked.notes[0]}"


@contextmanager
def converting(
    blocks: Iterable[str], request: TokenizeRequest, library: Library
) -> Iterator[tuple[Conversion, Iterator[str]]]:
    """For a text of any size: its conversion, and its output in blocks."""
    blocks = iter(blocks)
    head = head_of(blocks, limits.LISTED_CHARACTERS)
    start = _first_lines(head)
    with TemporaryFile("w+", encoding="utf-8", newline="\n") as copy:

        @cache
        def sample() -> str:
            """Cracking needs all the tokens, so the text is read twice, through a copy."""
            copy.writelines(chain([head], blocks))
            return sample_of(_blocks_of(copy))

        if not (choice := choose(request, start, sample, library)):
            raise InputError("alphabet", NO_CODE)
        result = _explained(start, choice, replace(request, limit=1, offset=0), library)
        name = choice.name or ("" if request.is_auto else request.alphabet_name) or "decoded"
        conversion = Conversion(name, result.notes)
        if start == head:
            yield conversion, conversion.of_whole(result)
        else:
            every = _blocks_of(copy) if copy.tell() else chain([head], blocks)
            yield conversion, conversion.of_blocks(every, choice.decoder, library)


def head_of(blocks: Iterator[str], most: int) -> str:
    """The first blocks, up to the one that goes past `most` characters."""
    head = ""
    while len(head) <= most and (block := next(blocks, None)) is not None:
        head += block
    return head


def _blocks_of(file: IO[str]) -> Iterator[str]:
    file.seek(0)
    while lines := file.readlines(_BLOCK_CHARACTERS):
        yield "".join(lines)
