"""Choosing each row's word and colours from what was seen.

A guess is nearly always a word, and one answer has to explain the colours of every row. So the
clear rows say which answers are possible, and those settle the rows that are not clear.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from jumblesolver.imaging.ink import Floats
from jumblesolver.wordle.clues import GREEN, Clues, ContradictionError, marks_of
from jumblesolver.wordle.screenshot.result import ReadGuess, ScreenshotResult, TileDoubt
from jumblesolver.wordle.screenshot.tiles import MARKS
from jumblesolver.wordle.table import WordTable

# In nats.
_WEIGHT_SHARE, _RAREST = 0.3, -4.0  # Players guess rare words far more often than setters do.
_NO_WORD = -7.0
_NO_ANSWER = -9.0  # For colours that no answer explains.
_RIM_NATS = 20.0  # For a whole rim of one colour.
_CLEAR_LEAD = 7.0
_SURE = 0.8  # A chance.
_WORDS_TRIED, _ANSWERS_TRIED = 25, 150


class SeenRow(NamedTuple):
    letters: Floats  # For each place, the log likelihood of each letter.
    shares: Floats  # For each place, the share of the rim that has the colour of each mark.

    @property
    def marks(self) -> str:
        return "".join(MARKS[mark] for mark in self.shares.argmax(axis=1))

    def marks_score(self, marks: str) -> float:
        seen = self.shares[range(len(marks)), list(map(MARKS.index, marks))]
        return float(_RIM_NATS * (seen - self.shares.max(axis=1)).sum())

    @property
    def has_clear_marks(self) -> bool:
        second, first = np.sort(self.shares)[:, -2:].T
        return bool((_RIM_NATS * (first - second) > _CLEAR_LEAD).all())


Scores = dict[str, float]  # Best first.
Chances = dict[tuple[str, str], float]  # By word and marks.


def settled(
    rows: list[SeenRow], table: WordTable, is_word: Callable[[str], bool]
) -> ScreenshotResult:
    words = [_words(row, table) for row in rows]
    answers = _answers(rows, words, table)
    result = ScreenshotResult([], [], table.length)
    for number, (row, scores) in enumerate(zip(rows, words, strict=True), 1):
        chances = _chances(row, scores, answers)
        word, marks = max(chances, key=chances.__getitem__)
        result.guesses.append(ReadGuess(word=word, marks=marks))
        result.doubts += _doubts(number, word, marks, chances)
        if not is_word(word):
            result.doubts += _no_word(number, word)
    return result


def _words(row: SeenRow, table: WordTable) -> Scores:
    """The words that look most like a row, and its letters as they look, word or not."""
    columns = [ascii_lowercase.find(letter) for letter in table.alphabet]
    by_symbol = np.where(np.array(columns) < 0, -np.inf, row.letters[:, columns])
    scores = np.full(len(table.words), _RAREST)
    scores[: len(table.weights)] = (_WEIGHT_SHARE * np.log(table.weights)).clip(_RAREST)
    scores += np.take_along_axis(by_symbol, table.symbols.astype(np.intp), 1).sum(axis=0)
    found = {table.words[n]: float(scores[n]) for n in np.argsort(-scores)[:_WORDS_TRIED]}
    found.setdefault("".join(ascii_lowercase[n] for n in row.letters.argmax(axis=1)), _NO_WORD)
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def _answers(rows: list[SeenRow], words: list[Scores], table: WordTable) -> Scores:
    """What the answer may be, with the log chance of each."""
    if set(rows[-1].marks) == {GREEN}:

        def explains(answer: str) -> float:
            return sum(
                max(
                    score + row.marks_score(marks_of(word, answer)) for word, score in found.items()
                )
                for row, found in zip(rows[:-1], words, strict=False)
            )

        best = max(words[-1].values())
        likely = [word for word, score in words[-1].items() if score > best - _CLEAR_LEAD]
        return {max(likely, key=lambda word: words[-1][word] + explains(word)): 0.0}
    clues = Clues(table.length)
    try:
        for row, found in zip(rows, words, strict=True):
            first, second, *_ = *found.values(), -math.inf
            if row.has_clear_marks and first - second > _CLEAR_LEAD:
                clues.add_guess(next(iter(found)), row.marks)
    except ContradictionError:
        return {}
    fitting = table.matches(clues)[:_ANSWERS_TRIED]
    return {table.words[n]: math.log(table.weights[n] / table.weights[fitting[0]]) for n in fitting}


def _chances(row: SeenRow, words: Scores, answers: Scores) -> Chances:
    best, odds = max(words.values()), defaultdict[tuple[str, str], float](float)
    # If only some of the answers were tried, then finding none that fits says little.
    unexplained = _NO_ANSWER if len(answers) < _ANSWERS_TRIED else 0.0
    for word, score in words.items():
        if score > best + _NO_ANSWER + math.log(1 - _SURE):
            explained = {marks_of(word, answer): c for answer, c in reversed(answers.items())}
            for marks, chance in [(row.marks, unexplained), *explained.items()]:
                odds[word, marks] += math.exp(score - best + chance + row.marks_score(marks))
    total = sum(odds.values())
    return {guess: value / total for guess, value in odds.items()}


def _no_word(number: int, word: str) -> Iterator[TileDoubt]:
    """Any of its letters may be the wrong one."""
    message = f"Row {number} was read as {word.upper()}, which is no word that we know. Check it."
    for place in range(1, len(word) + 1):
        yield TileDoubt(f"guesses[{number - 1}].word", number, place, message)


def _doubts(number: int, word: str, marks: str, chances: Chances) -> Iterator[TileDoubt]:
    for place in range(len(word)):
        for part, (name, what, read) in enumerate(
            [("word", "letter", word), ("marks", "colour", marks)]
        ):
            if sum(c for other, c in chances.items() if other[part][place] == read[place]) < _SURE:
                message = (
                    f"The {what} in row {number}, place {place + 1}, was hard to see. Check it."
                )
                yield TileDoubt(f"guesses[{number - 1}].{name}", number, place + 1, message)
