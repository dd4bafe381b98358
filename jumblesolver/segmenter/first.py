"""The first parse of a text: longest token first, backing up when stuck, in linear time.

A regular expression shaped like a trie runs ahead while the longest token works. Where it does not,
a depth-first search backs up and remembers its dead ends.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import groupby

_WINDOW = 1 << 16
_TRIE_DEPTH = 8  # Deeper nesting gains little, and `re` parses it recursively.
_QUICK_TO_COMPILE = 200  # Tokens.


class Segmenter:
    """
    >>> list(Segmenter(["a", "ab", "bc"]).runs("abc?"))
    [(['a', 'bc'], range(3, 4))]
    """

    def __init__(self, tokens: Collection[str]) -> None:
        self._tokens = {token: token for token in tokens}  # So that a parse shares the strings.
        self._longest = max(map(len, tokens))
        lengths = defaultdict(set)
        for token in tokens:
            lengths[token[0]].add(len(token))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def starting_at(self, text: str, place: int, stop: int) -> list[str]:
        """The tokens that start at a place and end by `stop`, longest first."""
        return [
            token
            for length in self._lengths.get(text[place], ())
            if place + length <= stop and (token := self._tokens.get(text[place : place + length]))
        ]

    @cached_property
    def prefixes(self) -> dict[str, list[str]]:
        """For each token that starts with shorter ones, those."""
        found = ((token, self.starting_at(token, 0, len(token) - 1)) for token in self._tokens)
        return {token: shorter for token, shorter in found if shorter}

    def greedy(self, word: str) -> list[str] | None:
        """The first parse of a short text, quickly, if it takes no backing up."""
        found = self._greedy.findall(word)
        return found if found and found[-1] else None

    def runs(self, text: str) -> Iterator[tuple[list[str], range]]:
        """The whole text as runs of tokens, each with the unknown places that follow it."""
        place = 0
        while place < len(text):
            tokens, stuck = self._first(text, place, len(text))
            place = stuck
            while place < len(text) and not self.starting_at(text, place, len(text)):
                place += 1
            yield tokens, range(stuck, place)

    def first_by_line(self, text: str) -> Iterator[tuple[list[str], range]]:
        """Like `runs`, but giving up on the rest of a line once it is stuck."""
        place = 0
        while place < len(text):
            tokens, stuck = self._first(text, place, len(text))
            line_end = text.find("\n", stuck)
            place = len(text) if line_end < 0 else line_end
            yield tokens, range(stuck, place)

    def _first(self, text: str, start: int, stop: int) -> tuple[list[str], int]:
        """The first parse, and the furthest place that any parse reaches."""
        path: list[str] = []
        dead = bytearray()  # By distance from the start.
        place = furthest = start
        worth_compiling = len(self._tokens) <= max(_QUICK_TO_COMPILE, len(text) // 50)
        while place < stop:
            if worth_compiling and place == furthest and place - start >= len(dead):
                place = furthest = self._run_ahead(text, place, stop, path)
                if place == stop:
                    break
            for token in self.starting_at(text, place, stop):
                end = place + len(token)
                if end - start >= len(dead) or not dead[end - start]:
                    path.append(token)
                    place, furthest = end, max(furthest, end)
                    break
            else:
                if not path or not self._is_spanned(text, start, place, stop):
                    # Every parse passes through this place, so backing up further cannot help.
                    path += self._first(text, place, furthest)[0]
                    return path, furthest
                dead += bytes(max(place - start + 1 - len(dead), 0))
                dead[place - start] = True
                place -= len(path.pop())
        return path, stop

    def _run_ahead(self, text: str, place: int, stop: int, path: list[str]) -> int:
        """Add longest matches to the path for as long as they last, and say where that is."""
        while True:
            edge = min(place + _WINDOW, stop)
            found = self._greedy.findall(text, place, edge)
            if found and not found[-1]:
                found.pop()
            end = place + len("".join(found))
            at_edge = edge < stop and end > edge - self._longest
            while at_edge and found and end > edge - self._longest:  # It may have been cut short.
                end -= len(found.pop())
            path += map(self._tokens.__getitem__, found)
            if not at_edge or not found:
                return end
            place = end

    def _is_spanned(self, text: str, start: int, place: int, stop: int) -> bool:
        """Whether some token begins before a place and ends after it."""
        for before in range(place - 1, max(place - self._longest, start - 1), -1):
            for length in self._lengths.get(text[before], ()):
                if before + length <= place:
                    break
                if before + length <= stop and text[before : before + length] in self._tokens:
                    return True
        return False

    @cached_property
    def _greedy(self) -> re.Pattern[str]:
        """Captures the longest token; or captures nothing, and swallows all the rest."""
        return re.compile(f"({_trie(sorted(self._tokens), _TRIE_DEPTH)})|.+", re.DOTALL)


def _trie(tokens: list[str], depth: int) -> str:
    """A pattern for the longest of some sorted tokens, with common starts shared.

    >>> _trie(["a", "ab", "ac", "b"], 8)
    'a(?:b|c|)|b'
    """
    if len(tokens) == 1 or not depth:
        return "|".join(map(re.escape, sorted(tokens, key=len, reverse=True)))
    branches = []
    for first, group in groupby(filter(None, tokens), lambda token: token[0]):
        rests = [token[1:] for token in group]
        rest = _trie(rests, depth - 1)
        branches.append(re.escape(first) + (f"(?:{rest})" if len(rests) > 1 else rest))
    return "|".join(branches if tokens[0] else [*branches, ""])
