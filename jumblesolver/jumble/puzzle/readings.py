"""A scramble's readings: the words that its letters can spell, likeliest first."""

from collections.abc import Collection, Iterator, Sequence

from jumblesolver.jumble.puzzle.request import BLANK, Scramble
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.crude import is_crude
from jumblesolver.words.lexicon.grades import UNLISTED
from jumblesolver.words.phrases.model import Words

_MOST_PAIRS = 8
_LONGEST_PAIR = 20  # Letters.
_IDIOM_NATS = 8.0


def readings(
    scramble: Scramble, vocabulary: Vocabulary, leave_out: Collection[str], crude: bool = False
) -> list[str]:
    """The words that a scramble can be, likeliest first; or failing those, pairs of words."""
    if scramble.as_is:
        return [scramble.letters]
    if scramble.is_blank:
        return []
    words = words_or_pairs(scramble.letters, vocabulary, leave_out, crude)
    if not (pin := scramble.pin):
        return words
    pin = next((word for word in words if letters_of(word) == pin), pin)
    return [pin, *(word for word in words if word != pin)]


def words_or_pairs(
    letters: str, vocabulary: Vocabulary, leave_out: Collection[str], crude: bool = False
) -> list[str]:
    words = single_words(letters, vocabulary, leave_out)
    if words[1:] and not crude:
        words.sort(key=is_crude)
    if any(vocabulary.grade(word).kind != UNLISTED for word in words):
        return [vocabulary.own_phrases.get(word, word) for word in words]
    pairs = _word_pairs(letters, vocabulary, leave_out)
    # People write ICECREAM, but it is two words.
    known = [pair for pair in pairs if vocabulary.idioms.share(pair.split())]
    words = [word for word in words if word not in map(letters_of, known)]
    return known + words if words else pairs


def single_words(letters: str, vocabulary: Vocabulary, leave_out: Collection[str]) -> list[str]:
    """A setter never leaves a word unscrambled, so the letters as they stand come last."""
    if blanks := letters.count(BLANK):
        found = vocabulary.index.within(letters.replace(BLANK, ""), len(letters), blanks)
    else:
        found = vocabulary.index.anagrams(letters)
    words = [word for word in found if word.isalpha() and word not in leave_out]
    if len(words) > 1:
        words.sort(key=lambda word: (word == letters, -vocabulary.as_reading(word), word))
    return words


def _word_pairs(letters: str, vocabulary: Vocabulary, leave_out: Collection[str]) -> list[str]:
    pairs = [pair for pair in pairs_of(letters, vocabulary) if not set(pair) & set(leave_out)]
    scores = vocabulary.phrases.sentences(pairs).runs
    scores += [_IDIOM_NATS * vocabulary.idioms.share(pair) for pair in pairs]
    return [" ".join(pair) for _, pair in sorted(zip(-scores, pairs, strict=True))[:_MOST_PAIRS]]


def pairs_of(letters: str, vocabulary: Vocabulary) -> set[Words]:
    """Every way to spend the letters on two familiar words."""
    if BLANK in letters or len(letters) > _LONGEST_PAIR:
        return set()
    pairs = list(_short_and_long(letters, vocabulary))
    return {*pairs, *(pair[::-1] for pair in pairs)}


def _short_and_long(letters: str, vocabulary: Vocabulary) -> Iterator[Words]:
    index, is_familiar = vocabulary.index, vocabulary.is_familiar
    for length in range(1, len(letters) // 2 + 1):
        for word in filter(is_familiar, filter(str.isalpha, index.within(letters, length))):
            rest = letters
            for letter in word:
                rest = rest.replace(letter, "", 1)
            yield from ((word, other) for other in index.anagrams(rest) if is_familiar(other))


def trusted(scramble: Scramble, found: Sequence[str], vocabulary: Vocabulary) -> Sequence[str]:
    """The readings to take letters from. A pair that is no known phrase suggests a typo."""
    if scramble.pin:
        return found
    return [
        word
        for word in found
        if " " not in word
        or letters_of(word) in vocabulary.own_phrases
        or vocabulary.idioms.share(word.split())
    ]
