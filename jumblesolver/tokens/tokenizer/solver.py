"""The tokenizer's method: settle which table to use, cut the text, and say if it is nonsense."""

from collections.abc import Iterator

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, takes
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.tokens.tokenizer.cipher import Cipher
from jumblesolver.tokens.tokenizer.cracking import crack
from jumblesolver.tokens.tokenizer.cutting import cut_text
from jumblesolver.tokens.tokenizer.detection import likely_codes, output_of
from jumblesolver.tokens.tokenizer.request import NO_TEXT, TokenizeRequest, is_auto, read_cipher
from jumblesolver.tokens.tokenizer.result import Code, TokenizeResult
from jumblesolver.words.phrases.english import English

NONSENSE = "This does not read as English."
NO_CODE = "No built-in code fits this text. Give your own tokens, or crack it."

_FEWEST_JUDGED = 3  # Fewer letters than this are not called English, or nonsense.


@takes(
    "text tokens substitutions table alphabet crack delimiter header columns across symbols "
    "cut_groups separator fill unknown ignore reverse case_sensitive limit offset"
)
def solve(fields: Fields, library: Library) -> TokenizeResult:
    with queued(_is_heavy(fields)):
        if fields.flag("crack"):
            return _cracked(fields, library)
        if is_auto(fields):
            return _detected(fields, library)
        return _decoded(fields, library)


def _is_heavy(fields: Fields) -> bool:
    characters_listed = len(fields.lines("text")) * max(fields.page().stop, 1)
    return fields.flag("crack") or characters_listed > limits.LISTED_CHARACTERS


def _decoded(fields: Fields, library: Library) -> TokenizeResult:
    request = TokenizeRequest.parse(fields, library)
    result = _judged(request, library)
    is_poor = result.english is False or not result.total
    if is_poor and request.cipher.alphabet.title and not request.cipher.options.reverse:
        others = (code for code in likely_codes(fields, library) if code.english)
        result.codes = [code for code in others if code.title != request.cipher.alphabet.title]
    advice = [f"As {c.alphabet} ({c.title}), it reads {c.output[:40]}." for c in result.codes[:1]]
    if result.english is False:
        advice = [" ".join([NONSENSE, *(advice or ["Check the tokens, or crack it."])])]
    is_stuck = not result.total  # Then the last message says where.
    result.messages = advice + result.messages if is_stuck else result.messages + advice
    return result


def cipher_for(fields: Fields, library: Library, start: str) -> Cipher:
    """For a text that is too long to hold, going by its start."""
    fields = Fields({**fields.values, "text": start[: limits.LISTED_CHARACTERS]})
    if fields.flag("crack"):
        return crack(fields, library).request.cipher
    if is_auto(fields):
        if not (name := _detected(fields, library).detected):
            raise InputError("alphabet", NO_CODE)
        fields = Fields({**fields.values, "alphabet": name})
    return read_cipher(fields, library, start)


def _judged(request: TokenizeRequest, library: Library) -> TokenizeResult:
    """Words are set apart only in what is English."""
    result = cut_text(request, library)
    output = output_of(result) if request.cipher.is_code else ""
    if sum(map(str.isalpha, output)) >= _FEWEST_JUDGED:
        result.english = library.get(English).reads_well(output)
    if not result.english:
        for parse in filter(None, [*result.readings, *(line.reading for line in result.lines)]):
            parse.words = parse.words if " " in parse.outputs else None
    return result


def _detected(fields: Fields, library: Library) -> TokenizeResult:
    if not fields.lines("text").strip():
        raise InputError("text", NO_TEXT)
    if fields.flag("reverse"):
        raise InputError(
            "alphabet", "To run in reverse, choose an alphabet or give your own tokens."
        )
    if not (codes := likely_codes(fields, library)):
        return TokenizeResult(total=0, english=False, messages=[NO_CODE])
    chosen = Fields({**fields.values, "alphabet": codes[0].alphabet})
    result = _judged(TokenizeRequest.parse(chosen, library), library)
    result.detected, result.codes = codes[0].alphabet, codes
    result.messages[:0] = _on_the_choice(codes, result.english)
    return result


def _on_the_choice(codes: list[Code], is_english: bool | None) -> Iterator[str]:
    yield f"Read as {codes[0].alphabet} ({codes[0].title})."
    if ties := [code.alphabet for code in codes if code.tie]:
        yield f"That is a tie with {', '.join(ties)}, which the text fits as well."
    if is_english is False:
        yield f"{NONSENSE} If it should, crack it."


def _cracked(fields: Fields, library: Library) -> TokenizeResult:
    request, key, notes = crack(fields, library)
    result = _judged(request, library)
    result.key = key
    result.messages[:0] = [
        *notes,
        *[f"{NONSENSE} The key is probably wrong."] * (not result.english),
    ]
    return result
