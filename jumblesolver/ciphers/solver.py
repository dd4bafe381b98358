"""The tokenizer's method: settle which table to use, cut the text, and say if it is nonsense."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from jumblesolver.ciphers.cipher import Cipher
from jumblesolver.ciphers.ciphertext import sample_of
from jumblesolver.ciphers.cracking import Cracked, crack, with_named_key
from jumblesolver.ciphers.cutting import cut_text, joined
from jumblesolver.ciphers.decoding import (
    NO_TEXT,
    Decoding,
    read_cipher,
    read_symbols,
)
from jumblesolver.ciphers.detection import likely_codes, output_of
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import Code, TokenizeResult, unsure_note
from jumblesolver.ciphers.stream import Stream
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

_FEWEST_JUDGED = 3  # Fewer letters than this are not called English, or nonsense.
_BLOCK_CHARACTERS = 1 << 18


def solve(request: TokenizeRequest, library: Library) -> TokenizeResult:
    with queued(_is_heavy(request)):
        if request.crack:
            return _cracked(request, library)
        if request.is_auto:
            return _detected(request, library)
        return _decoded(request, library)


def _is_heavy(request: TokenizeRequest) -> bool:
    characters_listed = len(request.typed) * max(request.page.stop, 1)
    return request.crack or characters_listed > limits.LISTED_CHARACTERS


def _decoded(request: TokenizeRequest, library: Library) -> TokenizeResult:
    decoding = Decoding.of(request, library)
    result = _judged(cut_text(decoding, library), decoding, library)
    is_poor = result.english is False or not result.total
    if is_poor and decoding.cipher.alphabet.title and not decoding.cipher.options.reverse:
        others = (code for code in likely_codes(request, library) if code.english)
        result.codes = [code for code in others if code.title != decoding.cipher.alphabet.title]
    advice = [f"As {c.alphabet} ({c.title}), it reads {c.output[:40]}." for c in result.codes[:1]]
    if result.english is False:
        advice = [" ".join([NONSENSE, *(advice or ["Check the tokens, or crack it."])])]
    if result.total:
        result.messages += advice
    else:  # The last message has to be the one that says where the text is stuck.
        result.messages = advice + result.messages
    return result


@contextmanager
def converting(
    blocks: Iterator[str], request: TokenizeRequest, library: Library
) -> Iterator[tuple[Stream, Iterator[str]]]:
    """For a text that is too long to hold: its stream, and the output for each of its blocks.

    Its start settles the code. To crack it takes all its tokens, so then it is read twice.
    """
    with ExitStack() as files:
        if request.crack:
            copy = files.enter_context(TemporaryFile("w+", encoding="utf-8", newline="\n"))
            copy.writelines(blocks)
            cipher, notes = _cipher_by_cracking(request, library, sample_of(_blocks_of(copy)))
            blocks = _blocks_of(copy)
        else:
            start = next(blocks, "")
            cipher, notes = _cipher_by_start(request, library, start)
            blocks = chain([start], blocks)
        stream = Stream(cipher, library, read_symbols(request))
        stream.notes += notes
        yield stream, stream.convert(blocks)


def _blocks_of(file: IO[str]) -> Iterator[str]:
    file.seek(0)
    while lines := file.readlines(_BLOCK_CHARACTERS):
        yield "".join(lines)


def _cipher_by_cracking(
    request: TokenizeRequest, library: Library, sample: str
) -> tuple[Cipher, list[str]]:
    cracked = crack(replace(request, text=sample), library)
    notes = list(cracked.notes)
    if cracked.other_letters:
        notes.append(unsure_note(cracked.key, cracked.other_letters))
    return cracked.decoding.cipher, notes


def _cipher_by_start(
    request: TokenizeRequest, library: Library, start: str
) -> tuple[Cipher, list[str]]:
    if not request.is_auto:
        return read_cipher(request, library, start), []
    request = replace(request, text=start[: limits.LISTED_CHARACTERS])
    result = _in_likeliest_code(request, library)
    if cracked := _key_instead(result, request, library):
        return cracked.decoding.cipher, cracked.notes
    if not result.detected:
        raise InputError("alphabet", NO_CODE)
    return read_cipher(replace(request, alphabet=result.detected), library, start), []


def _judged(result: TokenizeResult, decoding: Decoding, library: Library) -> TokenizeResult:
    """Words are set apart only in what is English."""
    output = output_of(result) if decoding.cipher.is_code else ""
    if sum(map(str.isalpha, output)) >= _FEWEST_JUDGED:
        result.english = library.get(English).reads_well(output)
    if not result.english:
        for parse in filter(None, [*result.readings, *(line.reading for line in result.lines)]):
            parse.words = parse.words if " " in parse.outputs else None
    return result


def _detected(request: TokenizeRequest, library: Library) -> TokenizeResult:
    result = _in_likeliest_code(request, library)
    if cracked := _key_instead(result, request, library):
        return _with_key(cracked, library)
    return result


def _key_instead(
    result: TokenizeResult, request: TokenizeRequest, library: Library
) -> Cracked | None:
    """Try the named keys, unless a code gives English or fits the user's separators."""
    fits_separators = result.separated and result.detected != "base64"  # There, we added them.
    if result.english or fits_separators:
        return None
    if any(library.get(English).reads_well(code.output, strictly=True) for code in result.codes):
        return None
    return with_named_key(request, library)


def _in_likeliest_code(request: TokenizeRequest, library: Library) -> TokenizeResult:
    if not request.typed.strip():
        raise InputError("text", NO_TEXT)
    if request.reverse:
        raise InputError(
            "alphabet", "To run in reverse, choose an alphabet or give your own tokens."
        )
    if not (codes := likely_codes(request, library) or _codes_below_a_header(request, library)):
        return TokenizeResult(total=0, english=False, messages=[NO_CODE])
    chosen = replace(request, alphabet=codes[0].alphabet)
    decoding = Decoding.of(chosen, library)
    result = _judged(cut_text(decoding, library), decoding, library)
    result.detected, result.codes = codes[0].alphabet, codes
    result.messages[:0] = _on_the_choice(codes, result, library)
    return result


def _codes_below_a_header(request: TokenizeRequest, library: Library) -> list[Code]:
    _, _, rest = request.typed.partition("\n")
    codes = likely_codes(replace(request, text=rest), library)
    is_english = codes and codes[0].english and len(codes[0].output) >= _FEWEST_JUDGED
    return codes if is_english else []


def _on_the_choice(codes: list[Code], result: TokenizeResult, library: Library) -> Iterator[str]:
    yield f"Read as {codes[0].alphabet} ({codes[0].title})."
    if ties := [code.alphabet for code in codes if code.tie]:
        yield f"That is a tie with {', '.join(ties)}, which the text fits as well."
    if result.english is not False:
        return
    if cracked := with_named_key(TokenizeRequest(output_of(result)), library):
        plain = output_of(_with_key(cracked, library)).replace("\n", " ")
        yield f"It takes a second step to give English: {excerpt(plain, 80)}. {cracked.notes[0]}"
    else:
        yield f"{NONSENSE} If it should, crack it."


def _with_key(cracked: Cracked, library: Library) -> TokenizeResult:
    decoding = cracked.decoding
    result = cut_text(decoding, library)
    if not cracked.is_spaced:
        result = _with_words_apart(result, decoding, library)
    if cracked.name and cracked.is_clear:
        result.english = True
    else:
        result = _judged(result, decoding, library)
    result.key, result.other_letters = cracked.key, cracked.other_letters
    result.unsure, result.detected = list(cracked.other_letters), cracked.name
    result.messages[:0] = cracked.notes
    return result


def _with_words_apart(
    result: TokenizeResult, decoding: Decoding, library: Library
) -> TokenizeResult:
    """Only the best parse of each line is changed."""
    best = [line.reading for line in result.lines if line.reading]
    apart = with_word_breaks(best, decoding.cipher.separator, library.get(Scorer))
    in_turn = iter(apart)
    lines = [replace(own, reading=next(in_turn)) if own.reading else own for own in result.lines]
    if result.first_only:
        parses = [joined(apart) for _ in result.readings]
    else:
        parses = [apart[best.index(p)] if p in best else p for p in result.readings]
    return replace(result, lines=lines, readings=parses)


def _cracked(request: TokenizeRequest, library: Library) -> TokenizeResult:
    """English from a built-in code beats a key that is only a guess."""
    cracked = crack(request, library)
    result = _with_key(cracked, library)
    if request.is_auto and not cracked.is_clear:
        decoded = _in_likeliest_code(request, library)
        if decoded.english and output_of(decoded) != output_of(result):
            return decoded
    if result.english is False:
        result.messages.insert(len(cracked.notes), f"{NONSENSE} The key is probably wrong.")
    return result
