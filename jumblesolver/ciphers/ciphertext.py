"""The tokens and words of a text whose key is not known."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from jumblesolver.ciphers.cipher import PASS, UNKNOWN_LETTER, Cipher, Prepared
from jumblesolver.ciphers.substitution.keys import APOSTROPHE, LETTERS, UNKNOWN
from jumblesolver.core import limits

Words = list[list[str | int]]  # Of tokens, and of the symbols APOSTROPHE and UNKNOWN.

_SEPARATORS = r"\s,;/|"
_USES_PER_TOKEN, _CONTEXT_CHARACTERS = 6, 60


def tokens_of(text: str, listed: list[str], matches_case: bool) -> list[str]:
    """Those that are listed, and any more of their kind that the text has."""
    fold = str if matches_case else str.lower
    own, found = set(map(fold, listed)), _tokens_by_form(fold(text))
    if all(len(token) == 1 and token.isalpha() for token in found):
        lists_a_part = all(len(token) == 1 for token in own)
    else:
        lists_a_part = own <= found
    extra = sorted(found - own, key=lambda token: (len(token), token)) if lists_a_part else []
    return list(dict.fromkeys(listed + extra))


def _tokens_by_form(text: str) -> set[str]:
    """Its letters, if it is mostly letters; or its groups, if they are few; or its characters."""
    characters = {c for c in set(text) if not re.match(f"[{_SEPARATORS}]", c)}
    letters = set(filter(str.isalpha, characters))
    if 2 * len(letters) > len(characters):
        return letters
    is_numeric = any(map(str.isdigit, characters)) and re.fullmatch(r"[\d\W]+", text)
    groups = set(re.findall(r"\d+" if is_numeric else f"[^{_SEPARATORS}]+", text))
    groups.discard(UNKNOWN_LETTER)
    if not any(map(str.isalnum, characters)) and len(groups) <= len(characters):
        return characters  # These groups are words. A code makes many groups from a few marks.
    return groups if 1 < len(groups) <= LETTERS else characters


def are_set_apart(tokens: list[str], text: str) -> bool:
    """Whether separators stand between single tokens, and so not between words."""
    known, used = {*map(str.lower, tokens), UNKNOWN_LETTER}, set("".join(tokens))
    marks = re.escape("".join(mark for mark in ",;-./|" if mark not in used))
    groups = re.findall(rf"[^\s{marks}]+", text[: limits.LISTED_CHARACTERS].lower())
    return 5 * sum(group in known for group in groups) > 4 * len(groups)


def words_of(text: str, cipher: Cipher, tokens: list[str]) -> Words:
    """A `?` is an unknown letter among tokens that are set apart, and otherwise punctuation."""
    meanings: dict[str, str | int] = {token: token for token in tokens}
    lines = text.split("\n")
    if is_set_apart := are_set_apart(tokens, text):
        meanings.setdefault(UNKNOWN_LETTER, UNKNOWN)
    if is_set_apart and all(len(line.split()) < 2 for line in lines):  # A column is one word.
        prepared = cipher.prepare(text)
        prepared = prepared._replace(marked=prepared.marked.replace("\n", "\t"))
    else:  # A line that comes again is no more evidence for a key.
        prepared = cipher.prepare("\n".join(dict.fromkeys(lines)))
    runs = groupby(_pieces(cipher, prepared, meanings), bool)
    return [list(word) for is_word, word in runs if is_word]


def _pieces(cipher: Cipher, text: Prepared, meanings: dict[str, str | int]) -> Iterator[str | int]:
    """What words are made of, and an empty string for whatever parts two words."""
    for _, substitutions, unknown in cipher.apply(text):
        is_passed = unknown and cipher.options.unknown == PASS  # Then it is the last of them.
        for each in substitutions[:-1] if is_passed else substitutions:
            yield meanings.get(each.token, "") if each.output != " " else ""
        if unknown:
            around = text.marked[unknown.start - 1 : unknown.stop + 1]
            yield APOSTROPHE if re.fullmatch(r"\w'\w", around) else ""


def sample_of(blocks: Iterable[str]) -> str:
    """The start of a text of any size, and a few uses of each token that its start lacks."""
    parts, uses = list[str](), Counter[str]()
    for block in blocks:
        seen = 0 if parts else limits.LISTED_CHARACTERS
        if not parts:
            parts.append(_excerpt(block, 0, seen))
        lowered = block.lower()
        for token in sorted(_tokens_by_form(lowered)):
            uses.setdefault(token, parts[0].lower().count(token))
            places = re.compile(re.escape(token)).finditer(lowered, min(seen, len(parts[0])))
            for place in islice(places, max(_USES_PER_TOKEN - uses[token], 0)):
                start, stop = place.start() - _CONTEXT_CHARACTERS, place.end() + _CONTEXT_CHARACTERS
                parts.append(_excerpt(block, start, stop))
                uses[token] += 1
    return "\n".join(parts)


def _excerpt(text: str, start: int, stop: int) -> str:
    """It leaves out a group that is cut in two at either end, unless that is a long one."""
    excerpt = text[max(start, 0) : stop]
    if start > 0:
        excerpt = re.sub(r"\A\S{0,30}\s", "", excerpt)
    if stop < len(text):
        excerpt = re.sub(r"\s\S{0,30}\Z", "", excerpt)
    return excerpt
