"""Cracking a text: its tokens, then its words, then the key, which is each token's letter."""

from collections.abc import Iterator
from itertools import chain
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from jumblesolver.ciphers.alphabets import Alphabet
from jumblesolver.ciphers.ciphertext import Words, are_set_apart, tokens_of, words_of
from jumblesolver.ciphers.decoding import NO_TEXT, Decoder, Settings
from jumblesolver.ciphers.substitution.keys import LETTERS, Word
from jumblesolver.ciphers.substitution.named_keys import PLAIN
from jumblesolver.ciphers.substitution.search import Solution, best_key, best_named_key, corrected
from jumblesolver.ciphers.table import filled
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import tidy

TOO_SHORT = "The text is too short to trust this: other keys may fit as well."
BACKWARDS = "reversed"  # The start of a key's name, if the text is written backwards.

_LEAST_LETTERS = 0.3  # The share of a text's characters, for a shift to be tried.
_FEWEST_NAMED, _FEWEST_SPACED, _FEWEST_UNSPACED = 5, 30, 100  # Letters, to trust a key.

TokenLetters = dict[str, str]


class Cracked(NamedTuple):
    decoder: Decoder  # With the key as its table.
    key: TokenLetters
    other_letters: TokenLetters  # For the unsure tokens, with the least sure first.
    is_spaced: bool  # Whether the user's gaps are those between words.
    is_clear: bool  # Whether the text is far likelier to be this English than random letters.
    name: str | None  # Of a key that follows a rule.
    notes: list[str]
    letters: int  # How many the key was found from.


class _Symbols(NamedTuple):
    """A text as the search takes it, in which each token is a number."""

    of_tokens: dict[str, int]
    words: list[Word]
    fixed: dict[int, int]


def crack(sample: str, alphabet: Alphabet, settings: Settings, library: Library) -> Cracked:
    """The `alphabet` has any tokens that the user has listed, and any letters given to them."""
    if not (text := tidy(sample)).strip():
        raise InputError("text", NO_TEXT)
    if settings.options.reverse:
        raise InputError("crack", "A text cannot be cracked in reverse. Turn one of the two off.")
    settings, matches_case = settings.for_a_key(), settings.options.case_sensitive
    has_no_table = not (alphabet.pairs or matches_case)
    if has_no_table and (cracked := with_named_key(text, settings, library)):
        return cracked  # This comes first, since a shift passes É through.
    tokens = tokens_of(text, [token for token, _ in alphabet.pairs], matches_case)
    given = {}
    if not alphabet.is_built_in:
        given = {token: output.upper() for token, output in alphabet.pairs if output != token}
        # In a cryptogram, punctuation is a part of the message.
        alphabet = alphabet._replace(breaks=",;-." if are_set_apart(tokens, text) else "")
    if not (words := _words(text, alphabet, tokens, settings, library)):
        raise InputError("text", "None of the tokens is in the text.")
    symbols, solution = _solved(words, given, library)
    found = {t: ascii_uppercase[solution.key[symbol]] for t, symbol in symbols.of_tokens.items()}
    found |= given
    key = {token: found[token] for token in tokens if token in found}
    decoder = Decoder(_keyed(alphabet, key, solution.is_backwards), settings, text, library)
    return _cracked(decoder, key, symbols, solution)


def with_named_key(sample: str, settings: Settings, library: Library) -> Cracked | None:
    """For a text of letters, a shift or the like that gives clear English, if there is one."""
    text = tidy(sample[: limits.LISTED_CHARACTERS])
    tokens, alphabet = list(ascii_lowercase), Alphabet([], breaks="")
    if sum(map(text.lower().count, tokens)) <= _LEAST_LETTERS * len("".join(text.split())):
        return None
    settings = settings.for_a_key().in_either_case()
    if not (words := _words(text, alphabet, tokens, settings, library)):
        return None
    symbols = _numbered(words, {token: n for n, token in enumerate(tokens)}, {})
    solution = best_named_key(symbols.words, tokens, {}, library)
    if not (solution and solution.is_clear):
        return None
    whole = {token: ascii_uppercase[n] for token, n in zip(tokens, solution.key, strict=True)}
    decoder = Decoder(_keyed(alphabet, whole, solution.is_backwards), settings, text, library)
    used = set(sample.lower())
    key = {token: whole[token] for token in tokens if token in used}
    return _cracked(decoder, key, symbols, solution)


def _keyed(alphabet: Alphabet, key: TokenLetters, is_backwards: bool = False) -> Alphabet:
    return alphabet._replace(pairs=[*key.items()], title="", is_backwards=is_backwards)


def _words(
    text: str, alphabet: Alphabet, tokens: list[str], settings: Settings, library: Library
) -> Words:
    """Any key will do to cut the text."""
    decoder = Decoder(_keyed(alphabet, dict(filled(tokens, "letters"))), settings, text, library)
    words = words_of(decoder.notation.respelled(text), decoder.cipher, tokens)
    return words if set(chain(*words)) & set(tokens) else []


def _solved(words: Words, given: TokenLetters, library: Library) -> tuple[_Symbols, Solution]:
    """A named key if one gives clear English, and otherwise the likeliest key of any kind."""
    used = {token for token in chain(*words) if isinstance(token, str)}
    tokens = sorted(used, key=lambda token: (len(token), token))  # So 9 comes before 10.
    symbols = _numbered(words, {token: n for n, token in enumerate(tokens)}, given)
    named = best_named_key(symbols.words, tokens, symbols.fixed, library)
    if named and named.is_clear:
        return symbols, named
    merged = _numbered(words, _at_most_26(tokens, given), given)
    unnamed = best_key(merged.words, merged.fixed, library)
    if named and named.nats > unnamed.nats:
        return symbols, named
    if symbols.fixed and merged == symbols:
        _, uncorrected = _solved(words, {}, library)
        return symbols, corrected(uncorrected, unnamed, symbols.words, symbols.fixed, library)
    return merged, unnamed


def _at_most_26(tokens: list[str], given: TokenLetters) -> dict[str, int]:
    """A symbol for each token. Those that are given the same letter share one."""
    numbers: dict[tuple[str, bool], int] = {}
    symbols = {t: numbers.setdefault((given.get(t, t), t in given), len(numbers)) for t in tokens}
    if len(numbers) > LETTERS:
        found = f"The text has {len(numbers)} different tokens"
        raise InputError(
            "crack", f"{found}, but there are only 26 letters. Check them, or fill some in."
        )
    return symbols


def _numbered(words: Words, symbols: dict[str, int], given: TokenLetters) -> _Symbols:
    fixed = {}
    for token in filter(given.__contains__, symbols):
        if len(letter := given[token]) != 1 or letter not in ascii_uppercase:
            raise InputError(
                "crack", f"To crack a text, each output is one letter or empty, not “{letter}”."
            )
        fixed[symbols[token]] = ascii_uppercase.index(letter)
    numbered = [tuple(symbols[t] if isinstance(t, str) else t for t in word) for word in words]
    return _Symbols(symbols, numbered, fixed)


def _cracked(decoder: Decoder, key: TokenLetters, symbols: _Symbols, solution: Solution) -> Cracked:
    tokens = {symbol: token for token, symbol in symbols.of_tokens.items()}
    others = {tokens[s]: ascii_uppercase[letter] for s, letter in solution.other_letters.items()}
    notes = list(_on_a_named_key(solution))
    letters = sum(symbol >= 0 for symbol in chain(*symbols.words))
    if letters < _fewest_to_trust(solution):
        notes.append(TOO_SHORT)
    is_spaced, is_clear = solution.is_spaced, solution.is_clear
    return Cracked(decoder, key, others, is_spaced, is_clear, _name(solution), notes, letters)


def _name(solution: Solution) -> str | None:
    if not solution.named:
        return None
    if not solution.is_backwards:
        return solution.named.name
    return BACKWARDS if solution.named == PLAIN else f"{BACKWARDS}-{solution.named.name}"


def _on_a_named_key(solution: Solution) -> Iterator[str]:
    if solution.named == PLAIN and not solution.is_clear:
        yield "No key makes it read better than it does already."
    elif solution.named == PLAIN:
        backwards = ", written backwards" if solution.is_backwards else ""
        yield f"This is plain English{backwards}."
    elif solution.named:
        backwards = ", and the text is written backwards" if solution.is_backwards else ""
        yield f"The key is {solution.named.title}{backwards}."


def _fewest_to_trust(solution: Solution) -> int:
    if solution.named:
        return _FEWEST_NAMED
    return _FEWEST_SPACED if solution.is_spaced else _FEWEST_UNSPACED
