"""The method: settle how to read a text, decode its lines, and say if it is nonsense.

A text that is held whole and one that comes in blocks are settled by the same `choose`, from the
same start, and their lines are decoded by the same `Cutter`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from jumblesolver.ciphers.choosing import FEWEST_JUDGED, Choice, choose
from jumblesolver.ciphers.ciphertext import sample_of
from jumblesolver.ciphers.cracking import with_named_key
from jumblesolver.ciphers.cutting import FIRST_PARSE, Conversion, cut_text, joined
from jumblesolver.ciphers.decoding import Settings
from jumblesolver.ciphers.detection import likely_codes, output_of
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import TokenizeResult, unsure_note
from jumblesolver.ciphers.substitution.scoring import Scorer
from jumblesolver.ciphers.word_breaks import with_word_breaks
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.words.phrases.english import English

NONSENSE = "This does not read as English."
NO_CODE = "No built-in code fits this text. Give your own tokens, or crack it."

_BLOCK_CHARACTERS = 1 << 18


def solve(request: TokenizeRequest, library: Library) -> TokenizeResult:
    text = request.typed
    is_heavy = len(text) * max(request.page.stop, 1) > limits.LISTED_CHARACTERS
    with queued(is_heavy or request.crack or request.is_auto):
        sample = sample_of([text]) if request.crack or request.is_auto else ""
        if not (choice := choose(request, _start_of(text), sample, library)):
            return TokenizeResult(total=0, english=False, messages=[NO_CODE])
        result = _decoded(text, choice, request.page, library)
        advice = _advice(result, choice, text, request, library)
    # Where the text is stuck, the last message has to be the one that says so.
    result.messages = [*choice.notes, *advice, *result.messages]
    return result


def _start_of(text: str) -> str:
    """Whole lines, if it has any that are short enough."""
    start = text[: limits.LISTED_CHARACTERS]
    return start if start == text else start.rpartition("\n")[0].rstrip() or start


def _decoded(text: str, choice: Choice, page: slice, library: Library) -> TokenizeResult:
    cracked, cipher = choice.cracked, choice.decoder.cipher
    result = cut_text(text, choice.decoder, library, page)
    result.detected, result.codes = choice.name, choice.codes
    if cracked and not cracked.is_spaced:
        result = _with_words_apart(result, cipher.separator, library)
    output = output_of(result) if cipher.is_code else ""
    if cracked and cracked.name and cracked.is_clear:
        result.english = True
    elif sum(map(str.isalpha, output)) >= FEWEST_JUDGED:
        result.english = library.get(English).reads_well(output)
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
    if (is_nonsense or not result.total) and cipher.alphabet.title and not request.reverse:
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
    """For a text of any size: its conversion, and the output for each of its blocks.

    To crack it takes all its tokens, so then it is read twice, through a temporary copy.
    """
    blocks = iter(blocks)
    head = head_of(blocks, limits.LISTED_CHARACTERS)
    start, blocks = _start_of(head), chain([head], blocks)
    choice = None if request.crack else choose(request, start, start, library)
    with TemporaryFile("w+", encoding="utf-8", newline="\n") as copy:
        if request.crack or (choice and choice.cracked):
            copy.writelines(blocks)
            choice = choose(request, start, sample_of(_blocks_of(copy)), library)
            blocks = _blocks_of(copy)
        if not choice:
            raise InputError("alphabet", NO_CODE)
        cracked, notes = choice.cracked, list(choice.notes)
        if cracked and cracked.other_letters:
            notes.append(unsure_note(cracked.key, cracked.other_letters))
        name = choice.name or ("" if request.is_auto else request.alphabet_name) or "decoded"
        conversion = Conversion(choice.decoder, name, notes, library)
        outputs = conversion.of(blocks)
        if cracked and not cracked.is_spaced and head == start:  # It is one short block.
            outputs = (_with_word_breaks(head, choice, library) for _ in outputs)
        yield conversion, outputs


def _with_word_breaks(text: str, choice: Choice, library: Library) -> str:
    lines = _decoded(text, choice, FIRST_PARSE, library).lines
    return "".join(f"{line.reading.output if line.reading else ''}\n" for line in lines)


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
