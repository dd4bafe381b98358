"""Cracking a text: finding its tokens and words, and then the letter for each token."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from string import ascii_uppercase
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import tidy
from jumblesolver.tokens.substitution.shifts import ordered_keys
from jumblesolver.tokens.substitution.spaced import APOSTROPHE, SpacedCracker
from jumblesolver.tokens.substitution.unspaced import LETTERS, FourGrams, crack_unspaced
from jumblesolver.tokens.tokenizer.alphabets import Alphabet
from jumblesolver.tokens.tokenizer.cipher import PASS, Cipher, Prepared
from jumblesolver.tokens.tokenizer.request import (
    NO_TEXT,
    TokenizeRequest,
    is_auto,
    read_alphabet,
)
from jumblesolver.tokens.tokenizer.table import filled
from jumblesolver.words.phrases.english import English

TOO_SHORT = "The text is too short to trust this: other keys may fit as well."

_FEWEST_FOR_ORDERED, _FEWEST_SPACED, _FEWEST_UNSPACED = 5, 30, 100  # Letters.
_LONGEST_WORD = 24
_JUDGED_LETTERS, _ORDERED_TRIED = 150, 5
_SEPARATORS = r"\s,;/|"

Words = list[list[str]]  # Of tokens, and of apostrophes.
Outputs = dict[str, str]  # By token.


class Cracked(NamedTuple):
    request: TokenizeRequest  # With the key as its table.
    key: Outputs
    notes: list[str]


def crack(fields: Fields, library: Library) -> Cracked:
    if not (text := tidy(fields.lines("text"))).strip():
        raise InputError("text", NO_TEXT)
    if fields.flag("reverse"):
        raise InputError("crack", "A text cannot be cracked in reverse. Turn one of the two off.")
    alphabet = Alphabet([]) if is_auto(fields) else read_alphabet(fields, library, text)
    fixed = {} if alphabet.title else {t: output for t, output in alphabet.pairs if output != t}
    tokens = _tokens([token for token, _ in alphabet.pairs], text, fields.flag("case_sensitive"))
    fields = Fields({**fields.values, "unknown": fields.text("unknown") or PASS})

    def request_with(key: Outputs) -> TokenizeRequest:
        return TokenizeRequest.parse(
            fields, library, alphabet._replace(pairs=[*key.items()], title="")
        )

    alphabet = alphabet if alphabet.title else alphabet._replace(breaks=_breaks(tokens, text))
    spaces = {} if _is_spaced_by_token(tokens, text) else {" ": " "}
    words = _words(request_with(dict(filled(tokens, "letters")) | spaces))
    key, notes = _key(words, fixed, library)
    key = {token: key[token] for token in tokens if token in key}
    return Cracked(request_with(key | spaces), key, notes)


def _tokens(listed: list[str], text: str, matches_case: bool) -> list[str]:
    """Those that are listed; or, if they are only a part of them, the text's letters or groups."""
    fold = str if matches_case else str.lower
    text, own = fold(text), set(map(fold, listed))
    groups = set(
        re.findall(r"\d+" if re.fullmatch(r"[\d\W]+", text) else f"[^{_SEPARATORS}]+", text)
    )
    marks = set(re.sub(f"[{_SEPARATORS}]", "", text))
    letters = set(filter(str.isalpha, marks))
    is_lettered = 2 * len(letters) > len(marks)
    found = letters if is_lettered else groups if 1 < len(groups) <= LETTERS else marks
    is_partial = all(len(token) == 1 for token in own) if is_lettered else own <= found
    extra = sorted(found - own, key=lambda token: (len(token), token)) if is_partial else []
    return list(dict.fromkeys(listed + extra))


def _breaks(tokens: list[str], text: str) -> str:
    """In a cryptogram, punctuation is a part of the message. Among numbers, it parts them."""
    return ",;-." if _is_spaced_by_token(tokens, text) else ""


def _is_spaced_by_token(tokens: list[str], text: str) -> bool:
    """Whether separators stand between single tokens, and so not between words."""
    known, used = set(map(str.lower, tokens)), set("".join(tokens))
    marks = re.escape("".join(mark for mark in ",;-./|" if mark not in used))
    groups = re.findall(rf"[^\s{marks}]+", text.lower())
    return 5 * sum(group in known for group in groups) > 4 * len(groups)


def _words(request: TokenizeRequest) -> Words:
    cipher = request.cipher
    text = cipher.prepare(request.text[: limits.LISTED_CHARACTERS])
    lines = text.marked.split("\n")
    if " " not in cipher.substitutions and all(len(line.split()) < 2 for line in lines):
        text = text._replace(marked="\t".join(lines))  # A column is one word.
    words = (list(word) for is_word, word in groupby(_marks(cipher, text), bool) if is_word)
    return [word for word in words if word != ["'"]]


def _marks(cipher: Cipher, text: Prepared) -> Iterator[str]:
    """Each token, each apostrophe inside a word, and no text for whatever parts two words."""
    for _, substitutions, unknown in cipher.apply(text):
        yield from (s.token if s.output.isalpha() else "" for s in substitutions if s.known)
        if unknown:
            around = text.marked[unknown.start - 1 : unknown.stop + 1]
            yield "'" if re.fullmatch(r"\w'\w", around) else ""


def _key(words: Words, fixed: Outputs, library: Library) -> tuple[Outputs, list[str]]:
    """The letter for each token in the words, and notes on how far to trust that."""
    english, text = library.get(English), [token for token in chain(*words) if token != "'"]
    if not (tokens := list(dict.fromkeys(text))):
        raise InputError("text", "None of the tokens is in the text.")
    held = {t: fixed[t].upper() for t in tokens if t in fixed}

    def read(key: Outputs) -> str:
        return "".join(key[token] for token in text[:_JUDGED_LETTERS])

    ordered = [(name, dict(zip(tokens, own, strict=True))) for name, own in ordered_keys(tokens)]
    if ordered := [(name, key) for name, key in ordered if held.items() <= key.items()]:
        ordered.sort(key=lambda pair: -library.get(FourGrams).of_letters(read(pair[1])))
        name, key = min(ordered[:_ORDERED_TRIED], key=lambda pair: english.cost(read(pair[1])[:40]))
        if english.reads_well(read(key), strictly=True):
            return key | fixed, [
                f"The key is {name}.",
                *[TOO_SHORT] * (len(text) < _FEWEST_FOR_ORDERED),
            ]

    symbols, letters = _numbered(tokens, held)
    keys, is_spaced = [], bool(words[1:]) and max(map(len, words)) <= _LONGEST_WORD

    def by_token(found: list[int]) -> Outputs:
        return {token: ascii_uppercase[found[symbols[token]]] for token in tokens}

    if is_spaced or len(text) <= _LONGEST_WORD // 2:
        numbered = [tuple(symbols.get(token, APOSTROPHE) for token in word) for word in words]
        keys.append(by_token(library.get(SpacedCracker).crack(numbered, letters).tolist()))
    if not (keys and english.reads_well(read(keys[0]))):  # The spaces may mean nothing.
        found = crack_unspaced([symbols[token] for token in text], letters, library.get(FourGrams))
        keys.append(by_token(found.tolist()))
    key = min(keys, key=lambda key: english.cost(read(key)))
    is_short = len(text) < (_FEWEST_SPACED if is_spaced and key is keys[0] else _FEWEST_UNSPACED)
    return key | fixed, [TOO_SHORT] * is_short


def _numbered(tokens: list[str], held: Outputs) -> tuple[dict[str, int], dict[int, int]]:
    """A symbol for each token, and the letters of the fixed ones. Those fixed alike share one."""
    if odd := [
        output for output in held.values() if len(output) != 1 or output not in ascii_uppercase
    ]:
        raise InputError(
            "crack", f"To crack a text, each output is one letter or empty, not “{odd[0]}”."
        )
    numbers: dict[tuple[str, bool], int] = {}
    symbols = {t: numbers.setdefault((held.get(t, t), t in held), len(numbers)) for t in tokens}
    if len(numbers) > LETTERS:
        found = f"The text has {len(numbers)} different tokens"
        raise InputError(
            "crack", f"{found}, but there are only 26 letters. Check them, or fill some in."
        )
    return symbols, {symbols[token]: ascii_uppercase.index(held[token]) for token in held}
