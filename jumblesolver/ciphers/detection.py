"""Which built-in codes a text may be in.

Its form is the strongest evidence: whether the user's own separators cut it into a code's tokens,
as that code spells them. English decides only among the codes that fit equally well.
"""

import math
from enum import IntEnum
from typing import NamedTuple
from unicodedata import normalize

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.cipher import PASS, UNKNOWN_LETTER, Cipher, Options
from jumblesolver.ciphers.cutting import cut_text
from jumblesolver.ciphers.decoding import Decoder, Settings
from jumblesolver.ciphers.groups import STRAY
from jumblesolver.ciphers.line import Parse
from jumblesolver.ciphers.notation import SAMPLE_CHARACTERS
from jumblesolver.ciphers.result import Code, TokenizeResult
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import tidy
from jumblesolver.words.phrases.english import English

FEWEST_JUDGED = 3  # Letters.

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


def likely_codes(text: str, settings: Settings, library: Library) -> list[Code]:
    """The best first; then its ties, and any other that gives English and is not far behind."""
    trial = Settings(Options(ignore=settings.options.ignore, unknown=PASS), settings.symbols)
    tried = (
        _candidate(name, first_groups_of(text), trial, library) for name in library.get(alphabets)
    )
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


def _candidate(name: str, typed: str, settings: Settings, library: Library) -> _Candidate | None:
    """None unless the code fits the text. A few groups may be mistakes, if the rest are English."""
    try:
        decoder = Decoder(library.get(alphabets)[name], settings, typed, library)
        if not _has_its_symbols(decoder, typed):
            return None
        text = decoder.notation.respelled(typed)
        result = cut_text(typed, decoder, library) if _can_be_cut(decoder.cipher, text) else None
    except InputError:
        return None
    if not (result and (output := output_of(result)).strip()):
        return None
    cipher, english = decoder.cipher, library.get(English)
    code = Code(name, cipher.alphabet.title, output.replace("\n", " "), False)
    if cipher.alphabet.is_script:
        return _Candidate(Fit.EXACT, 0, 0, False, code)
    if _has_another_codes_symbols(decoder, typed) and "-" in tidy(typed):
        return None  # It would throw Morse's dashes away.
    strays = sum(STRAY in group for group in cipher.groups.of(cipher.prepare(text).marked))
    reads_well = english.reads_well(output)
    is_clearly_english = reads_well and english.reads_well(output, strictly=True)
    fit = _fit(decoder, typed, text)
    is_by_chance = strays and not cipher.alphabet.has_names
    if not reads_well and (
        is_by_chance or (fit == Fit.CUT and not _has_one_parse(decoder, result))
    ):
        return None
    if cipher.alphabet.fits_most_texts and not is_clearly_english:
        fit = Fit.CUT if reads_well and fit != Fit.CUT else Fit.ANY
        reads_well = False  # It may still come first, but is not offered beside a better fit.
    as_random = _NOT_ENGLISH_COST + 100 * len(output) * math.log(len(cipher.alphabet.pairs))
    cost = min(english.prose_cost(output), as_random) + _STRAY_GROUP_COST * strays
    if decoder.notation.has_other_symbols or _has_another_codes_symbols(decoder, typed):
        cost += _OTHER_SYMBOLS_COST
    code.english = reads_well
    if reads_well and not result.first_only:
        code.output = result.readings[0].shown
    separators = len(cipher.groups.separators & set(tidy(typed))) if fit == Fit.EXACT else 0
    return _Candidate(fit, separators, cost, is_clearly_english, code)


def _has_another_codes_symbols(decoder: Decoder, typed: str) -> bool:
    """Tap code may be written in dots, but dots are first of all Morse's."""
    return decoder.cipher.alphabet.may_be_in_dots and not any(map(str.isdigit, typed))


def _has_its_symbols(decoder: Decoder, typed: str) -> bool:
    """A script needs one of its own letters. Other symbols than a code's own have to recur."""
    cipher, symbols = decoder.cipher, "".join(typed.split())
    if cipher.alphabet.is_script:
        own = {token for token, output in cipher.alphabet.pairs if output.isalpha()}
        return not own.isdisjoint(normalize("NFKC", symbols))
    if decoder.notation.has_other_symbols and len(symbols) < _USES_PER_SYMBOL * len(set(symbols)):
        return False
    return cipher.spells


def _can_be_cut(cipher: Cipher, respelled: str) -> bool:
    """All of it, but for groups that are marked as mistakes."""
    text = cipher.prepare(respelled)
    unknown = (text.marked[run.unknown.start : run.unknown.stop] for run in cipher.apply(text))
    return not "".join(unknown).strip(STRAY)


def _fit(decoder: Decoder, typed: str, text: str) -> Fit:
    cipher, groups = decoder.cipher, decoder.cipher.groups
    is_separated = len(typed.split()) > 1 or len(groups.of(cipher.folded(typed))) > 1
    without_strays = cipher.prepare(text).marked.replace(STRAY, "")
    if not (is_separated and groups.are_tokens(without_strays)):
        return Fit.CUT
    notation = decoder.notation
    is_respelled = notation.has_other_symbols or text != notation.rewritten(typed)
    return Fit.RESPELLED if is_respelled else Fit.EXACT


def _has_one_parse(decoder: Decoder, result: TokenizeResult) -> bool:
    """A token may still have several outputs, if all tokens have one width."""
    widths = {len(token) for token, _ in decoder.cipher.alphabet.pairs}
    return result.total == 1 or result.separated or (len(widths) == 1 and widths != {1})


def is_english(output: str, library: Library) -> bool | None:
    """None if it has too few letters to tell."""
    if sum(map(str.isalpha, output)) < FEWEST_JUDGED:
        return None
    return library.get(English).reads_well(output)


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


def first_groups_of(text: str) -> str:
    """It ends at a space if it can. Otherwise, tokens of the usual widths divide its length."""
    start = text.lstrip()[:SAMPLE_CHARACTERS]
    return start.rsplit(None, 1)[0] if len(start) == SAMPLE_CHARACTERS else start
