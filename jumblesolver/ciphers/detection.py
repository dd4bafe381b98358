"""Which built-in codes a text may be in.

Its form is the strongest evidence: whether the user's own separators cut it into a code's tokens,
as that code spells them. English decides only among the codes that fit equally well.
"""

import math
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple
from unicodedata import normalize

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.cipher import PASS, UNKNOWN_LETTER
from jumblesolver.ciphers.cutting import cut_text
from jumblesolver.ciphers.decoding import SAMPLE_CHARACTERS, Decoding
from jumblesolver.ciphers.groups import STRAY
from jumblesolver.ciphers.line import Parse
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import Code, TokenizeResult
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.words.phrases.english import English

_JUDGED_CHARACTERS = 300
_USES_PER_SYMBOL = 4  # On average, before other symbols are taken for a code's own.
# Costs are in hundredths of a nat, as those of English are.
_NOT_ENGLISH_COST = 600
_OTHER_SYMBOLS_COST = 700
_STRAY_GROUP_COST = 1_100
_TIE, _FAR_BEHIND = 200, 1_500


class Fit(IntEnum):
    """How well a text has a code's form. Less is better."""

    EXACT = 0  # Each group is a token.
    RESPELLED = 1  # Each group is a token once its symbols or its leading zeros are changed.
    CUT = 2  # The groups have to be cut, or there is only one.
    ANY = 3  # The code fits almost any text, and gives no English.


class _Candidate(NamedTuple):
    fit: Fit
    separators: int  # How many kinds the text has. A dash is one, except in Morse.
    cost: float
    is_clearly_english: bool
    code: Code


def likely_codes(request: TokenizeRequest, library: Library) -> list[Code]:
    """The best first; then its ties, and any other that gives English and is not far behind."""
    start = TokenizeRequest(
        _start_of(request.typed),
        ignore=request.ignore,
        symbols=request.symbols,
        unknown=PASS,
        limit=1,
    )
    tried = (_candidate(replace(start, alphabet=a), library) for a in library.get(alphabets))
    ranked = sorted(filter(None, tried), key=lambda candidate: candidate[:3])
    by_output: dict[str, Code] = {}
    for candidate in ranked:
        best, code = ranked[0], candidate.code
        code.tie = candidate is not best and _is_tie(candidate, best)
        is_close = not best.is_clearly_english or candidate.cost < best.cost + _FAR_BEHIND
        is_offered = code.english and is_close
        if candidate is best or code.tie or is_offered:
            by_output.setdefault(code.output.replace(" ", ""), code)
    return list(by_output.values())


def _is_tie(candidate: _Candidate, best: _Candidate) -> bool:
    if (candidate.fit, candidate.separators) != (best.fit, best.separators):
        return False
    is_undecided = not (best.is_clearly_english or (best.code.english and best.fit == Fit.CUT))
    return is_undecided or candidate.cost < best.cost + _TIE


def _candidate(request: TokenizeRequest, library: Library) -> _Candidate | None:
    """None unless the code fits the text. A few groups may be mistakes, if the rest are English."""
    decoding = result = None
    with suppress(InputError):
        decoding = Decoding.of(request, library)
        is_possible = _has_its_symbols(decoding, request.typed) and _can_be_cut(decoding)
        result = cut_text(decoding, library) if is_possible else None
    if not (decoding and result and (output := output_of(result)).strip()):
        return None
    cipher, english = decoding.cipher, library.get(English)
    code = Code(request.alphabet_name, cipher.alphabet.title, output.replace("\n", " "), False)
    if cipher.alphabet.is_script:
        return _Candidate(Fit.EXACT, 0, 0, False, code)
    strays = sum(STRAY in group for group in cipher.groups.of(cipher.prepare(decoding.text).marked))
    is_english = english.reads_well(output)
    is_clearly_english = is_english and english.reads_well(output, strictly=True)
    fit = _fit(decoding, request.typed)
    if not is_english and (strays or (fit == Fit.CUT and not _has_one_parse(decoding, result))):
        return None
    if cipher.alphabet.fits_most_texts and not is_clearly_english:
        fit = Fit.CUT if is_english and fit != Fit.CUT else Fit.ANY
        is_english = False  # It may still come first, but is not offered beside a better fit.
    as_random = _NOT_ENGLISH_COST + 100 * len(output) * math.log(len(cipher.alphabet.pairs))
    cost = min(english.prose_cost(output), as_random) + _STRAY_GROUP_COST * strays
    if decoding.has_other_symbols:
        cost += _OTHER_SYMBOLS_COST
    code.english = is_english
    if is_english and not result.first_only:
        code.output = result.readings[0].shown
    separators = len(cipher.groups.separators & set(request.typed)) if fit == Fit.EXACT else 0
    return _Candidate(fit, separators, cost, is_clearly_english, code)


def _has_its_symbols(decoding: Decoding, typed: str) -> bool:
    """A script needs one of its own letters. Other symbols than a code's own have to recur."""
    cipher, symbols = decoding.cipher, "".join(typed.split())
    if cipher.alphabet.is_script:
        own = {token for token, output in cipher.alphabet.pairs if output.isalpha()}
        return not own.isdisjoint(normalize("NFKC", symbols))
    if decoding.has_other_symbols and len(symbols) < _USES_PER_SYMBOL * len(set(symbols)):
        return False
    return cipher.spells


def _can_be_cut(decoding: Decoding) -> bool:
    """All of it, but for groups that are marked as mistakes."""
    cipher = decoding.cipher
    text = cipher.prepare(decoding.text)
    unknown = (text.marked[run.unknown.start : run.unknown.stop] for run in cipher.apply(text))
    return not "".join(unknown).strip(STRAY)


def _fit(decoding: Decoding, typed: str) -> Fit:
    cipher, groups = decoding.cipher, decoding.cipher.groups
    is_separated = len(typed.split()) > 1 or len(groups.of(cipher.folded(typed))) > 1
    without_strays = cipher.prepare(decoding.text).marked.replace(STRAY, "")
    if not (is_separated and groups.are_tokens(without_strays)):
        return Fit.CUT
    return Fit.RESPELLED if decoding.is_respelled else Fit.EXACT


def _has_one_parse(decoding: Decoding, result: TokenizeResult) -> bool:
    """A token may still have several outputs, if all tokens have one width."""
    widths = {len(token) for token, _ in decoding.cipher.alphabet.pairs}
    return result.total == 1 or result.separated or (len(widths) == 1 and widths != {1})


def output_of(result: TokenizeResult) -> str:
    """The start of the best parse, without the separators between outputs."""
    parses = [line.reading for line in result.lines[:_JUDGED_CHARACTERS] if line.reading]
    is_column = all(len(parse.outputs) <= 1 for parse in parses)  # Of single tokens.
    return ("" if is_column else "\n").join(map(_spelled, parses))[:_JUDGED_CHARACTERS]


def _spelled(parse: Parse) -> str:
    """A longer stretch that is no token counts as one unknown letter."""
    outputs = enumerate(parse.outputs[:_JUDGED_CHARACTERS])
    return "".join(
        UNKNOWN_LETTER if n in parse.unknown and text[1:] else text for n, text in outputs
    )


def _start_of(text: str) -> str:
    """It ends at a space if it can. Otherwise, tokens of the usual widths divide its length."""
    start = text.lstrip()[:SAMPLE_CHARACTERS]
    return start.rsplit(None, 1)[0] if len(start) == SAMPLE_CHARACTERS else start
