"""Groups: the runs of characters between the user's own separators.

A group that is a token is kept whole. In a code, a group that is no token is marked as a mistake.
"""

import re
from collections.abc import Set

WORD_GAP = "\ue000"  # In a key, a slash that stands between words.
STRAY = "\ue001"  # In a key, each character of a group that should be a token, but is not.

_WHOLE_TO_EACH_STRAY = 2


class Groups:
    def __init__(self, tokens: Set[str], breaks: str, is_code: bool, may_cut: bool) -> None:
        """A cipher `is_code` if its tokens stand for letters."""
        self.tokens, self._may_cut, self._is_code = tokens, may_cut, is_code
        self.has_word_gaps = is_code and not any("/" in token for token in tokens)
        inner = set("".join(token for token in tokens if token[1:]))
        self._breaks = set(breaks + WORD_GAP + "/" * self.has_word_gaps) - inner
        self._group = re.compile(f"[^{re.escape(''.join(sorted(self._breaks)))}]+")

    def kinds(self, key: str) -> set[str]:
        """The different groups. On a large text this is far quicker than the pattern."""
        for mark in self._breaks:
            key = key.replace(mark, "\n")
        return set(key.split("\n")) - {""}

    def whole(self, key: str) -> dict[int, str]:
        """The groups that are tokens, by the place where each starts."""
        groups = () if self._may_cut else self._group.finditer(key)
        return {group.start(): group[0] for group in groups if group[0] in self.tokens}

    def marked(self, key: str) -> str:
        if self.has_word_gaps and "/" in key:
            key = "\n".join(map(self._with_word_gaps, key.split("\n")))
        if self._may_cut or not self._is_code:
            return key
        kinds = self.kinds(key)
        if kinds <= self.tokens or kinds.isdisjoint(self.tokens):
            return key
        lines = [(line, self._group.findall(line)) for line in key.split("\n")]
        column = [groups[0] for _, groups in lines if len(groups) == 1]
        is_column_whole = self._is_mostly_whole(column)
        return "\n".join(
            self._group.sub(self._as_stray, line)
            if (self._is_mostly_whole(groups) if groups[1:] else is_column_whole)
            else line
            for line, groups in lines
        )

    def _with_word_gaps(self, line: str) -> str:
        """A slash parts words, unless it is the only thing that parts tokens."""
        words = line.split("/")
        is_parted = " / " in line or any(self._group.findall(word)[1:] for word in words)
        return WORD_GAP.join(words) if is_parted else line

    def _is_mostly_whole(self, groups: list[str]) -> bool:
        whole = sum(group.strip() in self.tokens for group in groups)
        return whole >= _WHOLE_TO_EACH_STRAY * (len(groups) - whole)

    def _as_stray(self, group: re.Match[str]) -> str:
        is_whole = not group[0].strip() or group[0].strip() in self.tokens
        return group[0] if is_whole else STRAY * len(group[0])
