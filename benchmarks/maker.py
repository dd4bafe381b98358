"""Whether made puzzles are sound, how quickly they are made, and whether their sheets can be read.

    python benchmarks/maker.py PUZZLES.jsonl WORDS.txt

A puzzle is made for each published answer. WORDS is an independent word list, in which a scramble
should have one reading. Sheets are printed to PDF by Chromium, and given to our own picture reader.
"""

import argparse
import re
import shutil
from collections import Counter
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlencode

from measure import Stopwatch, server
from playwright.sync_api import sync_playwright
from puzzles import Puzzle, read_puzzles

from jumblesolver.api import make_jumble, read_picture
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker.request import LevelName
from jumblesolver.maker.result import MadeJumble
from jumblesolver.words.lexicon.anagrams import key_of

LEVELS = get_args(LevelName)
SHEETS = 50
TERM = 300  # Puzzles, in which the different words are counted.


def is_sound(made: MadeJumble) -> bool:
    pairs = list(zip(made.puzzle["words"], made.solutions, strict=True))
    letters = "".join(circled(word, tuple(entry["circles"])) for entry, word in pairs)
    answer = letters_of(made.answer)
    return (key_of(letters) == key_of(answer) and letters != answer) and all(
        key_of(entry["scramble"]) == key_of(word)
        and entry["scramble"][0] != word[0]
        and 0 < len(entry["circles"]) < len(word)
        for entry, word in pairs
    )


def measure_making(puzzles: list[Puzzle], words: list[str], level: LevelName) -> None:
    readings, counts, clock = Counter(map(key_of, words)), Counter[str](), Stopwatch()
    make_jumble("warm up", level=level, quick=True)
    used = set[str]()
    for seed, puzzle in enumerate(puzzles):
        with clock:
            made = make_jumble(puzzle.answer, level=level, seed=seed, quick=True)
        if seed < TERM:
            used.update(made.solutions)
        single = sum(readings[key_of(word.lower())] == 1 for word in made.solutions)
        counts.update(sound=is_sound(made), scrambles=len(made.solutions), single=single)
    share = counts["single"] / counts["scrambles"]
    print(f"{level}: {counts['sound']} of {len(puzzles)} sound; {share:.1%} single; {clock}")
    print(f"  {len(used)} different words in the first {TERM}")


def measure_reading(puzzles: list[Puzzle]) -> None:
    whole = 0
    with server() as running, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page()
        for seed, (puzzle, level) in enumerate(zip(puzzles, LEVELS * SHEETS, strict=False)):
            fields: dict[str, Any] = {"caption": puzzle.caption, "level": level, "seed": seed}
            query = urlencode({"answer": puzzle.answer, **fields})
            page.goto(f"http://127.0.0.1:{running.port}/jumble/make/print?{query}")
            read = read_picture(page.pdf(format="A4" if seed % 2 else "Letter", page_ranges="1"))
            made = make_jumble(puzzle.answer, quick=True, **fields).puzzle
            is_whole = (read.puzzle["words"], read.puzzle["shape"]) == (
                made["words"],
                made["shape"],
            )
            whole += is_whole
            if not is_whole:
                print(f"  {made} was read as {read.puzzle}", flush=True)
    print(f"sheets read whole: {whole} of {len(puzzles)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("words", type=Path)
    arguments = parser.parse_args()
    puzzles, words = (
        read_puzzles(arguments.puzzles),
        re.findall(r"\w+", arguments.words.read_text()),
    )
    for level in LEVELS:
        measure_making(puzzles, words, level)
    measure_reading(puzzles[:: len(puzzles) // SHEETS][:SHEETS])


if __name__ == "__main__":
    main()
