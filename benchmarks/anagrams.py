"""The words that the Anagrams page lists as playable, judged by another list of playable words.

    python benchmarks/anagrams.py WORDS.txt

Every word that up to eight blanks can make is sorted as the page sorts it.
"""

import re
import sys
from itertools import count
from pathlib import Path
from typing import Any

from jumblesolver.api import solve_jumble
from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.standing import Standings

LONGEST = 8


def every_word() -> set[str]:
    words: set[str] = set()
    for offset in count(0, limits.PAGE_SIZE):
        page: dict[str, Any] = {"limit": limits.PAGE_SIZE, "offset": offset}
        if not (
            found := solve_jumble(shape="*", letters="?" * LONGEST, spare=True, **page).answers
        ):
            break
        words.update(answer.text.lower() for answer in found)
    return words


def main() -> None:
    accepted = re.findall(r"[a-z]+", Path(sys.argv[1]).read_text("utf-8").lower())
    judge = {word for word in accepted if len(word) <= LONGEST}
    standings, found = Library().get(Standings), every_word()
    listed = {w for w in found if standings.is_playable(w) and standings.is_fit_to_print(w)}
    for name, words in (("listed as playable", listed), ("listed or folded away", found)):
        both = len(words & judge)
        print(
            f"{name}: {len(words):,} words, of which the judge has {both / len(words):.1%}; "
            f"they are {both / len(judge):.1%} of its {len(judge):,}"
        )


if __name__ == "__main__":
    main()
