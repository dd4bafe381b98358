"""Phrases that have a dictionary entry of their own: hermit crab, take the cake."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from jumblesolver.core import paths
from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.words.strings import WORDS_REMEMBERED, StringIndex

_FILE = "idioms.txt.gz"
_LONGEST = 6  # Words.
_LOOSE = {"it", "him", "them", "one's"}
# The forms that no suffix explains, under the form that a dictionary lists.
_FORMS = {
    "one's": "my your his her its our their",
    "oneself": "myself yourself himself herself itself themselves",
    "a": "an",
    "be": "am is are was were been being",
    "blow": "blew blown",
    "break": "broke broken",
    "bring": "brought",
    "catch": "caught",
    "come": "came",
    "do": "did does done doing",
    "draw": "drew drawn",
    "drive": "drove driven",
    "eat": "ate eaten",
    "fall": "fell fallen",
    "feel": "felt",
    "find": "found",
    "fly": "flew flown flies",
    "get": "got gotten",
    "give": "gave given",
    "go": "went gone goes going",
    "hang": "hung",
    "have": "had has",
    "hold": "held",
    "keep": "kept",
    "know": "knew known",
    "lose": "lost",
    "make": "made",
    "pay": "paid",
    "ring": "rang rung",
    "run": "ran",
    "see": "saw seen",
    "sell": "sold",
    "stand": "stood",
    "stick": "stuck",
    "strike": "struck",
    "take": "took taken",
    "think": "thought",
    "throw": "threw thrown",
}
_LISTED_FORM = {form: listed for listed, forms in _FORMS.items() for form in forms.split()}


@lru_cache(WORDS_REMEMBERED)
def stem(word: str) -> str:
    """Something that all forms of a word share, though it may be no word itself.

    >>> {stem(word) for word in ("take", "takes", "taking", "took")}
    {'tak'}
    """
    word = _LISTED_FORM.get(word, word)
    for suffix in ("ing", "ed", "es", "s", "e"):
        if word.endswith(suffix) and len(word) - len(suffix) >= 3:
            word = word.removesuffix(suffix)
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def core(words: Iterable[str]) -> list[str]:
    """The stems of a phrase, without the little words that come and go inside it.

    >>> core(["spruced", "it", "up"]) == core(["spruce", "up"])
    True
    """
    stems = list(map(stem, words))
    return stems[:1] + [inner for inner in stems[1:-1] if inner not in _LOOSE] + stems[1:][-1:]


def _idiom_arrays() -> Arrays:
    cores = paths.read_data(_FILE).splitlines()
    openings = dict.fromkeys(" ".join(idiom.split()[:2]) for idiom in cores)
    return {
        **prefixed("cores", StringIndex.arrays(cores)),
        **prefixed("openings", StringIndex.arrays(openings)),
    }


class Idioms:
    def __init__(self, library: Library) -> None:
        entry = CacheEntry("idioms", paths.DATA / _FILE, format_number=1)
        arrays = entry.get(_idiom_arrays)
        self._cores = StringIndex(part("cores", arrays))
        self._openings = StringIndex(part("openings", arrays))

    def share(self, words: Sequence[str]) -> float:
        """The share of a phrase's gaps between words that its longest idiom spans.

        >>> Idioms(Library()).share(["it", "rained", "cats", "and", "dogs"])
        0.75
        """
        if len(words) < 2:
            return 0.0
        stems, most_gaps = core(words), 0
        for start in range(len(stems) - 1):
            if f"{stems[start]} {stems[start + 1]}" in self._openings:
                for stop in range(start + 2, min(start + _LONGEST, len(stems)) + 1):
                    if " ".join(stems[start:stop]) in self._cores:
                        most_gaps = max(most_gaps, stop - start - 1)
        return most_gaps / (len(stems) - 1) if most_gaps else 0.0
