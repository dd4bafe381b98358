"""How often a Wordle screenshot is read whole, and how quickly.

    python benchmarks/screenshots.py SCREENSHOTS ANSWERS.txt

SCREENSHOTS is a folder with a truth.jsonl, whose lines each give a `picture` and its `guesses`.
They are also read again as small JPEGs, dimmed and turned. Other boards are drawn, from random
ANSWERS.
"""

import argparse
import io
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from boards import THEMES, draw_board, random_theme, throw_confetti
from measure import Stopwatch
from PIL import Image

from jumblesolver.api import InputError, read_screenshot
from jumblesolver.wordle.clues import marks_of

Shots = Iterator[tuple[bytes, Any]]

FACES = "LiberationSans-Bold.ttf", "NotoSans-Bold.ttf", "DejaVuSansCondensed-Bold.ttf"
BOARDS = 60  # For each line of the report.
TURNS = 90, 180, 270


def as_jpeg(image: Image.Image, factor: float, quality: int) -> bytes:
    size = round(image.width * factor), round(image.height * factor)
    image.convert("RGB").resize(size).save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def real(folder: Path, factor: float = 1, brightness: float = 1, turn: int = 0) -> Shots:
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        path = folder / truth["picture"]
        image = Image.open(path).convert("RGB").point(lambda level: level * brightness)
        image = image.rotate(turn, expand=True)
        is_unchanged = factor == brightness == 1 and not turn
        yield path.read_bytes() if is_unchanged else as_jpeg(image, factor, 70), truth["guesses"]


def drawn(answers: list[str], seed: str, theme: str = "", mishap: str = "") -> Shots:
    """With no theme, each board has a random one."""
    chance, message = Random(seed + theme + mishap), mishap == "under a message"
    for _ in range(BOARDS):
        words = chance.sample(answers, chance.randint(2, 6))
        rows = [(word, marks_of(word, words[-1])) for word in words]
        rows[-1] = rows[-1] if message or chance.random() < 0.5 else (words[-1], "")
        style = THEMES[theme] if theme else random_theme(chance)
        image = draw_board(rows, style, chance.choice(FACES), message)
        if mishap == "turned":
            image = image.rotate(chance.choice(TURNS), expand=True)
        if mishap == "under confetti":
            throw_confetti(image, chance)
        guesses = [{"word": word, "marks": marks} for word, marks in rows if marks]
        yield as_jpeg(image, chance.uniform(0.5, 2), 80), guesses


def measure(name: str, shots: Shots) -> None:
    clock, whole, unmarked = Stopwatch(), 0, 0
    for content, guesses in shots:
        try:
            with clock:
                read = read_screenshot(content)
        except InputError as refusal:
            print(f"  {guesses[:1]}: {refusal}")
            continue
        whole += read.guesses == guesses
        if read.guesses != guesses:
            unmarked += not read.doubts
            print(f"  {[g for g in guesses if g not in read.guesses]}: {read}")
    print(f"{name}: {whole} of {len(clock.times)} whole, {unmarked} wrong with no doubt; {clock}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=Path)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--seed", default="", help="draws other boards")
    arguments = parser.parse_args()
    answers = arguments.answers.read_text().split()
    measure("real", real(arguments.screenshots))
    measure("at 60% of the size", real(arguments.screenshots, factor=0.6))
    measure("dimmed", real(arguments.screenshots, brightness=0.55))
    for turn in TURNS:
        measure(f"turned by {turn} degrees", real(arguments.screenshots, turn=turn))
    for theme in THEMES:
        measure(theme, drawn(answers, arguments.seed, theme))
    measure("dark, under a message", drawn(answers, arguments.seed, "dark", "under a message"))
    for mishap in "", "turned", "under a message", "under confetti":
        measure(f"random themes {mishap}", drawn(answers, arguments.seed, mishap=mishap))


if __name__ == "__main__":
    main()
