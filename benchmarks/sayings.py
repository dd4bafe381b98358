"""How often a known phrase comes first when three of its letters are unknown.

python benchmarks/sayings.py
"""

from random import Random

from measure import Stopwatch

from jumblesolver.api import solve_jumble
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.sayings import Sayings

SAYINGS, SHORTEST, UNKNOWN = 200, 12, 3


def main() -> None:
    chance, clock, first = Random(1), Stopwatch(), 0
    long = [text for text in Library().get(Sayings).texts if len(letters_of(text)) >= SHORTEST]
    for saying in chance.sample(long, SAYINGS):
        letters = letters_of(saying)
        known = "".join(chance.sample(letters, len(letters) - UNKNOWN))
        sizes = [len(letters_of(word)) for word in saying.split()]
        with clock:
            best = solve_jumble(letters=known + "?" * UNKNOWN, shape=sizes, limit=1).best
        first += bool(best and letters_of(best.text.lower()) == letters)
    print(f"first: {first / SAYINGS:.1%}; {clock}")


if __name__ == "__main__":
    main()
