"""Groups: the runs of characters between the user's own separators.

A group that is a token is kept whole. In a code, a group that is no token is marked as a mistake.
"""

import re
from collections.abc import Set

WORD_GAP = "\ue000"  # In a key, a separator that stands between words.
STRAY = "\ue001"  # In a key, each character of a group that should be a token, but is not.

_WHOLE_TO_EACH_STRAY = 2
_SLASH = 3  # Its width, as a separator.


class Groups:
    def __init__(
        self, tokens: Set[str], breaks: str, is_code: bool, may_cut: bool, gaps: str
    ) -> None:
        """A cipher `is_code` if its tokens stand for letters. `gaps` are what may part words."""
        self.tokens, self._may_cut, self._is_code = tokens, may_cut, is_code
        used = set("".join(tokens))
        self.gap_marks = "".join(mark for mark in "/|" if mark in gaps and mark not in used)
        self._has_wide_gaps = " " in gaps
        inner = set("".join(token for token in tokens if token[1:]))
        self._breaks = set(breaks + WORD_GAP + self.gap_marks) - inner
        self._group = re.compile(f"[^{re.escape(''.join(sorted(self._breaks)))}]+")
        separators = re.escape("".join(sorted(self._breaks - {"\n", *tokens})))
        self._separator = re.compile(f"([{separators}]+)")
        tight = re.escape("".join(sorted(self._breaks - {*" \t\n", *tokens})))
        self._spaces_may_part_words = re.compile(f"  |[{tight}]\\S").search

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
        has_spaces = self._has_wide_gaps and " " in key and self._spaces_may_part_words(key)
        if self.gap_marks and (has_spaces or any(mark in key for mark in self.gap_marks)):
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

    def count(self, key: str) -> int:
        return len(self._group.findall(key))

    def cut(self, key: str) -> str:
        """In a code, the first group that is no token, on a line that has several groups."""
        groups = self._group.findall(key) if self._is_code and not self._may_cut else []
        is_spaced = bool(groups[1:]) and not self.tokens.isdisjoint(groups)
        return next((group for group in groups if is_spaced and group not in self.tokens), "")

    def _with_word_gaps(self, line: str) -> str:
        """A line's narrowest separator parts its tokens, and any wider one parts words."""
        parts = self._separator.split(line)
        inner = [n for n in range(1, len(parts), 2) if parts[n - 1] and parts[n + 1]]
        widths = {n: _width(parts[n]) for n in inner}
        is_cut = self._is_mostly_whole(list(filter(None, parts[::2])))
        least = min([*widths.values(), _SLASH if is_cut else _SLASH - 1])
        for n, width in widths.items():
            if width > least and (self._has_wide_gaps or width >= _SLASH):
                parts[n] = WORD_GAP + parts[n][1:]
        return "".join(parts)

    def _is_mostly_whole(self, groups: list[str]) -> bool:
        whole = sum(group.strip() in self.tokens for group in groups)
        return whole >= _WHOLE_TO_EACH_STRAY * (len(groups) - whole)

    def _as_stray(self, group: re.Match[str]) -> str:
        is_whole = not group[0].strip() or group[0].strip() in self.tokens
        return group[0] if is_whole else STRAY * len(group[0])


def _width(separator: str) -> int:
    """
    >>> [_width(separator) for separator in ("-", ", ", " ", "   ", "/", " / ", "//")]
    [0, 0, 1, 2, 3, 4, 5]
    """
    if slashes := sum(map(separator.count, "/|")):
        return _SLASH + (2 if slashes > 1 else " " in separator)
    return 2 if "  " in separator else int(not separator.strip())
