"""Which built-in alphabets turn a text into English.

Each message has only one spelling in a code, so the likeliest code is the one whose output is the
likeliest English, however long that is.
"""

from contextlib import suppress

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.tokens.tokenizer.alphabets import alphabets
from jumblesolver.tokens.tokenizer.cutting import cut_text
from jumblesolver.tokens.tokenizer.request import SAMPLE_CHARACTERS, TokenizeRequest
from jumblesolver.tokens.tokenizer.result import Code, TokenizeResult
from jumblesolver.words.phrases.english import English

_JUDGED_CHARACTERS = 300
_CUT_GROUP_COST = 400  # For each token more than the user's own groups, in hundredths of a nat.
_FAR_BEHIND = 1_500


def english_codes(fields: Fields, library: Library) -> list[Code]:
    """The best first."""
    text, english, found = _start_of(fields.lines("text")), library.get(English), []
    values = {"text": text, "ignore": fields.text("ignore"), "limit": 1}
    for name, alphabet in library.get(alphabets).items():
        with suppress(InputError):
            request = TokenizeRequest.parse(Fields(values | {"alphabet": name}), library)
            if not request.cipher.spells or not (result := cut_text(request, library)).total:
                continue
            if english.reads_well(output := output_of(result)):
                groups = request.cipher.groups.count(request.cipher.folded(request.text))
                cuts = len(output.replace(" ", "")) - groups if groups > 1 else 0
                cost = english.prose_cost(output) + _CUT_GROUP_COST * max(cuts, 0)
                shown = result.readings[0].words or output
                found.append((cost, Code(name, alphabet.title, shown)))
    found.sort(key=lambda pair: pair[0])
    return [code for cost, code in found if cost < found[0][0] + _FAR_BEHIND]


def output_of(result: TokenizeResult) -> str:
    """The start of the best reading, without the separators between outputs."""
    readings = [line.reading for line in result.lines[:_JUDGED_CHARACTERS] if line.reading]
    is_column = all(len(reading.outputs) <= 1 for reading in readings)  # Of single tokens.
    lines = ("".join(reading.outputs[:_JUDGED_CHARACTERS]) for reading in readings)
    return ("" if is_column else " ").join(lines)[:_JUDGED_CHARACTERS]


def _start_of(text: str) -> str:
    """It ends at a space if it can. Otherwise, tokens of the usual widths divide its length."""
    start = text.lstrip()[:SAMPLE_CHARACTERS]
    return start.rsplit(None, 1)[0] if len(start) == SAMPLE_CHARACTERS else start
