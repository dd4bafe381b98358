"""Groups: the runs of characters between the user's own separators.

The groups on a line of code are either its letters or its words. If they are letters, a wider
separator parts words, and a group that is no token is a mistake.
"""

import re
from functools import cached_property

from jumblesolver.ciphers.substitutions import Substitutions
from jumblesolver.segmenter.first import Segmenter

# The marks. Each takes the place of one character of the text.
WORD_GAP = "\ue000"  # A separator that stands between words.
STRAY = "\ue001"  # Each character of a group that should be a token, but is not.
BOUND_SPACE = "\ue002"  # A space inside a token.
_PUNCTUATION = "\ue003"  # A separator in prose, where it is passed through like any other mark.

_TOKENS_PER_STRAY = 2
_ONE_LETTER_WORDS = "A", "I"
_SPACE, _WIDE, _SLASH = 1, 2, 3  # Their widths, as separators.
_WIDER = 1.6  # How many times as long a gap between words is, where all gaps are wide.


class Groups:
    def __init__(
        self,
        table: Substitutions,
        breaks: str,
        gaps: str,
        is_code: bool,
        may_cut: bool,
        passes_text: bool,
    ) -> None:
        """`breaks` may part tokens, and `gaps` may part words."""
        self._table, self._may_cut, self._is_code = table, may_cut, is_code
        self.tokens_with_spaces = [
            token for token in table if is_code and " " in token and token[1:]
        ]
        bound = {token.replace(" ", BOUND_SPACE) for token in self.tokens_with_spaces}
        self.tokens = table.keys() - self.tokens_with_spaces | bound
        used = set("".join(self.tokens))
        self._slashes = "".join(mark for mark in "/|" if mark in gaps and mark not in used)
        self._has_wide_gaps = " " in gaps
        self.keeps_word_gaps = bool(self._slashes) or self._has_wide_gaps
        self.separators = set(breaks + self._slashes)
        inner = set("".join(token for token in self.tokens if token[1:]))
        self._is_letter_for_letter = not inner
        self._may_be_prose = passes_text and is_code and not inner
        marks = dict.fromkeys(self.separators - {*self.tokens, "\n"}, _PUNCTUATION)
        self._as_prose = str.maketrans(marks | ({" ": WORD_GAP} if " " in marks else {}))
        self._breaks = (self.separators | {WORD_GAP}) - inner
        self._group = re.compile(f"[^{_escaped(self._breaks)}]+")
        self._separator = re.compile(f"([{_escaped(self._breaks - {*self.tokens, chr(10)})}]+)")
        tight = _escaped(self._breaks - {*" \t\n", *self.tokens})
        self._has_two_widths = re.compile(f"  |[{tight}]\\S").search

    def marked(self, folded: str) -> str:
        text = self._with_spaces_bound(folded) if self.tokens_with_spaces else folded
        if self._may_be_prose:
            return "\n".join(map(self._in_a_cryptogram, text.split("\n")))
        kinds = self.kinds(text) if self._is_code else set()
        has_longer_groups = not kinds <= self.tokens
        if self._may_have_word_gaps(text, has_longer_groups):
            text = "\n".join(map(self._with_word_gaps, text.split("\n")))
        if has_longer_groups and not (self._may_cut or kinds.isdisjoint(self.tokens)):
            text = self._with_strays(text)
        return text

    def _in_a_cryptogram(self, line: str) -> str:
        """Unless its letters are set apart, all that is no token comes out as it went in."""
        groups = self.of(line)
        is_set_apart = groups[1:] and self._are_letters(groups)
        return self._with_word_gaps(line) if is_set_apart else line.translate(self._as_prose)

    def of(self, text: str) -> list[str]:
        return self._group.findall(text)

    def kinds(self, text: str) -> set[str]:
        """The different groups. On a large text this is far quicker than the pattern."""
        for mark in self._breaks:
            text = text.replace(mark, "\n")
        return set(text.split("\n")) - {""}

    def whole(self, marked: str) -> dict[int, str]:
        """The groups that are tokens, by the place where each starts."""
        groups = () if self._may_cut else self._group.finditer(marked)
        return {group.start(): group[0] for group in groups if group[0] in self.tokens}

    def are_tokens(self, marked: str) -> bool:
        """Whether there are several groups, and each is a token."""
        has_several = len(self._group.split(marked, 2)) > 2
        return has_several and self.are_all_tokens(marked)

    def are_all_tokens(self, marked: str) -> bool:
        return not self._may_cut and self.kinds(marked) <= self.tokens

    def doubtful(self, marked_line: str) -> str:
        """A group that has to be cut, on a line whose groups are neither letters nor words."""
        groups = self.of(marked_line) if self._is_code and not self._may_cut else []
        longer = [group for group in groups if group not in self.tokens]
        return longer[0] if longer and groups[1:] and not self._are_words(groups) else ""

    def _are_letters(self, groups: list[str]) -> bool:
        whole = sum(group.strip() in self.tokens for group in groups)
        is_mostly_whole = whole >= _TOKENS_PER_STRAY * (len(groups) - whole)
        return is_mostly_whole and not self._are_words(groups)

    def _are_words(self, groups: list[str]) -> bool:
        """Some are longer than a token, and the rest are few, or are words such as A."""
        single = [group for group in groups if group in self.tokens]
        if not self._is_code or not any(g[1:] and g not in self.tokens for g in groups):
            return False
        are_few = _TOKENS_PER_STRAY * len(single) <= len(groups) - len(single)
        return self._is_letter_for_letter or are_few or all(map(self._can_be_a_word, single))

    def _can_be_a_word(self, token: str) -> bool:
        alike = self._table[token.replace(BOUND_SPACE, " ")]
        return any(each.output.upper() in _ONE_LETTER_WORDS for each in alike)

    def _may_have_word_gaps(self, text: str, has_longer_groups: bool) -> bool:
        """A quick look, which spares most large texts a pass over each line."""
        if any(slash in text for slash in self._slashes):
            return True
        has_spaces = self._has_wide_gaps and " " in text
        return has_spaces and (has_longer_groups or bool(self._has_two_widths(text)))

    def _with_word_gaps(self, line: str) -> str:
        parts = self._separator.split(line)
        inner = [n for n in range(1, len(parts), 2) if parts[n - 1] and parts[n + 1]]
        widths = {n: _width(parts[n]) for n in inner}
        if inner and set(widths.values()) == {_WIDE}:  # As with three spaces, and seven.
            least_wide = _WIDER * min(len(parts[n]) for n in inner)
            widths = {n: _WIDE if len(parts[n]) >= least_wide else _SPACE for n in inner}
        least = self._narrowest_word_gap(list(filter(None, parts[::2])), [*widths.values()])
        for n, width in widths.items():
            if width >= least:
                parts[n] = WORD_GAP + parts[n][1:]
        return "".join(parts)

    def _narrowest_word_gap(self, groups: list[str], widths: list[int]) -> int:
        """Between letters, the narrowest separator on the line is no word gap."""
        narrowest, is_uniform = min(widths, default=0), len(set(widths)) == 1
        if self._are_letters(groups):
            least = min(narrowest, _SLASH) + 1
        elif self._are_words(groups) and self._is_letter_for_letter:
            least = narrowest
        elif self._are_words(groups) and is_uniform:
            least = _SPACE
        else:
            least = min(narrowest + 1, _SLASH)
        return least if self._has_wide_gaps else max(least, _SLASH)

    def _with_strays(self, text: str) -> str:
        """A column, with one group on each line, is judged as a whole."""
        lines = [(line, self.of(line)) for line in text.split("\n")]
        is_column_cut = self._are_letters([groups[0] for _, groups in lines if len(groups) == 1])
        return "\n".join(
            self._group.sub(self._as_stray, line)
            if (self._are_letters(groups) if groups[1:] else is_column_cut)
            else line
            for line, groups in lines
        )

    def _as_stray(self, group: re.Match[str]) -> str:
        is_whole = not group[0].strip() or group[0].strip() in self.tokens
        return group[0] if is_whole else STRAY * len(group[0])

    def _with_spaces_bound(self, text: str) -> str:
        """The first parse says which spaces are inside a token, such as that of Mr. Mime."""
        parts: list[str] = []
        for pieces, unknown in self._segmenter.runs(text):
            parts += (piece.replace(" ", BOUND_SPACE) if piece[1:] else piece for piece in pieces)
            parts.append(text[unknown.start : unknown.stop])
        return "".join(parts)

    @cached_property
    def _segmenter(self) -> Segmenter:
        return Segmenter([*self._table, *sorted(self.separators)])


def _escaped(characters: set[str]) -> str:
    return re.escape("".join(sorted(characters)))


def _width(separator: str) -> int:
    """
    >>> [_width(separator) for separator in ("-", ", ", " ", "   ", "/", " / ", "//")]
    [0, 0, 1, 2, 3, 4, 5]
    """
    if slashes := sum(map(separator.count, "/|")):
        return _SLASH + (2 if slashes > 1 else " " in separator)
    return _WIDE if "  " in separator else int(not separator.strip())
