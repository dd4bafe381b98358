"""The four questions that every tool asks of a word.

Would a word game accept it? Is it only a name? How familiar is it? Is it fit to print?
"""

from enum import IntEnum
from functools import cache

from jumblesolver.core import paths
from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.crude import is_crude_alone
from jumblesolver.words.lexicon.grades import (
    LARGEST_SIZE,
    UNGRADED,
    Grade,
    Lexicon,
    lexicon,
    read_grades,
)
from jumblesolver.words.lexicon.usage import frequency_file, written_words

_PLAYABLE = "playable.txt.gz"
_NO_WORD = Grade(LARGEST_SIZE, "word")


class Familiarity(IntEnum):
    """Who knows a word. A value is the largest SCOWL size of its words: less is better known."""

    CHILD = 5
    EVERYDAY = 35
    FAMILIAR = 50
    UNCOMMON = 70
    OBSCURE = LARGEST_SIZE


class Standings:
    """Every word of a user's own list is playable, and none of them is obscure.

    >>> standings = Library().get(Standings)
    >>> [standings.is_playable(word) for word in ("qi", "admin", "qb", "nadia")]
    [True, True, False, False]
    >>> [standings.familiarity(word).name for word in ("apple", "venue", "tenail")]
    ['CHILD', 'EVERYDAY', 'OBSCURE']
    """

    def __init__(self, library: Library) -> None:
        self._listed, self._is_own_list = library.get(lexicon), bool(library.word_files)
        self._playable = library.get(playable)

    def is_playable(self, word: str) -> bool:
        return word in (self._listed if self._is_own_list else self._playable)

    def is_name(self, word: str) -> bool:
        """Whether it is known only as a name or an abbreviation: NADIA and CIA, but not BILL."""
        listed = self._listed.get(word)
        is_listed_as_name = listed is not None and listed.kind in ("name", "abbreviation")
        return is_listed_as_name and self._shipped_grade(word).size > Familiarity.UNCOMMON

    def grade(self, word: str) -> Grade:
        """Its grade as a plain word, however well known it is as a name."""
        grade = self._shipped_grade(word)
        if self._is_own_list and word in self._listed:
            return min(grade, UNGRADED)
        return grade

    def _shipped_grade(self, word: str) -> Grade:
        return self._playable.get(word) or _NO_WORD

    def familiarity(self, word: str) -> Familiarity:
        size = self.grade(word).size
        return next(level for level in Familiarity if size <= level)

    def is_fit_to_print(self, word: str) -> bool:
        """For a word that stands by itself, with no phrase to show an innocent sense."""
        return not is_crude_alone(word)

    def is_fit_for_class(self, word: str) -> bool:
        return self.is_fit_to_print(word) and word not in _unsuitable()


def playable(library: Library) -> Lexicon:
    """The words that a word game accepts, each with its grade as a plain word.

    The kind "name" marks a less familiar word that is spelt like a name, such as LOUIS, a coin.
    """
    files = paths.DATA / _PLAYABLE, frequency_file()
    return Lexicon(CacheEntry("playable", *files, format_number=2), _graded_by_use)


def _graded_by_use() -> dict[str, Grade]:
    """SCOWL ranks clipped and newer words low, such as ADMIN and REBAR, though people write them.

    The uses of a name say nothing of the word that is spelt like it.
    """
    grades = read_grades(_PLAYABLE)
    for word, size in written_words():
        grade = grades.get(word)
        if grade and grade.size > Familiarity.UNCOMMON and grade.kind != "name":
            grades[word] = grade._replace(size=max(size, Familiarity.FAMILIAR))
    return grades


@cache
def _unsuitable() -> frozenset[str]:
    lines = paths.read_data("unsuitable.txt").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
