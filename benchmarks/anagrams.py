"""The words that the Anagrams page lists as playable, judged by another list of playable words.

    python benchmarks/anagrams.py WORDS.txt

Every word that up to eight blanks can make is sorted as the page sorts it.
"""

import re
import sys
from pathlib import Path

from jumblesolver.api import find_anagrams

LONGEST = 8


def main() -> None:
    accepted = re.findall(r"[a-z]+", Path(sys.argv[1]).read_text("utf-8").lower())
    judge = {word for word in accepted if len(word) <= LONGEST}
    found = find_anagrams("?" * LONGEST, pattern="*")
    listed = {word.text.lower() for word in found.words}
    every = listed | set(map(str.lower, found.others))
    for name, words in (("listed as playable", listed), ("listed or folded away", every)):
        both = len(words & judge)
        print(
            f"{name}: {len(words):,} words, of which the judge has {both / len(words):.1%}; "
            f"they are {both / len(judge):.1%} of its {len(judge):,}"
        )


if __name__ == "__main__":
    main()
