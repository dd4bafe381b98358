"""The words that a scramble can be."""

from collections.abc import Collection

from jumblesolver.jumble.puzzle.request import Scramble
from jumblesolver.jumble.vocabulary import Vocabulary


def readings(scramble: Scramble, vocabulary: Vocabulary, leave_out: Collection[str]) -> list[str]:
    """The words that a scramble can be, likeliest first. A setter never leaves one unscrambled."""
    letters, pin = scramble.letters, scramble.pin
    if scramble.as_is:
        return [letters]
    words = [w for w in vocabulary.index.anagrams(letters) if w != pin and w not in leave_out]
    if len(words) > 1:
        words.sort(key=lambda word: (word == letters, -vocabulary.as_reading(word), word))
    return [pin, *words] if pin else words
