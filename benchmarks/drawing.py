"""Draws a puzzle as the paper prints it, and writes in its squares as a player does."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

Square = tuple[float, float, float]  # Its left, top and side.

SIDE = 72
_COLUMN, _CARTOON = 6.8 * SIDE, 7.2 * SIDE
_WIDTH = _COLUMN + _CARTOON + SIDE
_LABELS = "Print answer here:", "Answer\nhere:", "A:", "Ans:", "Answer:", ""


class Typefaces(NamedTuple):
    """Names of font files. With none, Pillow's own typeface is used."""

    plain: str = ""
    bold: str = ""
    caption: str = ""


TYPEFACES = [
    Typefaces("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", "ComicNeue-Bold.otf"),
    Typefaces("DejaVuSans.ttf", "DejaVuSansCondensed-Bold.ttf", "ComicNeue-Regular.otf"),
    Typefaces("NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "ComicNeue-BoldItalic.otf"),
    Typefaces("LiberationSerif-Regular.ttf", "LiberationSerif-Bold.ttf", "NotoSerif-Regular.ttf"),
    Typefaces("DejaVuSans-Bold.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansCondensed-Bold.ttf"),
    Typefaces("NotoSerif-Bold.ttf", "DejaVuSerif-Bold.ttf", "LiberationSans-Bold.ttf"),
]


def font(name: str, size: float) -> Any:
    return ImageFont.truetype(name, size) if name else ImageFont.load_default(size)


class Drawing:
    def __init__(self, puzzle: Mapping[str, Any], chance: Random, faces: Typefaces) -> None:
        self._chance, self._faces, self._rule = chance, faces, chance.randint(2, 4)
        self._mark_size = Random(puzzle["caption"]).uniform(0.45, 0.9)  # Of quotes, in boxes.
        self.squares: list[Square] = []
        foot = SIDE * (3 + 2.6 * len(puzzle["words"]))
        self.image = Image.new("RGB", (round(_WIDTH), round(foot + 5.5 * SIDE)), "white")
        self._draw = ImageDraw.Draw(self.image)
        column, cartoon = SIDE / 2, _COLUMN + SIDE / 2
        if chance.random() < 0.2:
            column, cartoon = _CARTOON + SIDE, SIDE / 3
        self._text(column, SIDE, "JUMBLE", faces.bold, 1.3 * SIDE)
        rules = "Unscramble these Jumbles,\none letter to each square,\nto form ordinary words."
        self._text(column, 2.2 * SIDE, rules, faces.plain, 0.36 * SIDE)
        for n, word in enumerate(puzzle["words"]):
            self._scramble(column, SIDE * (3.1 + 2.6 * n), word["scramble"], word["circles"])
        self._cartoon(cartoon, foot - 2 * SIDE, puzzle["caption"])
        bottom = self._answer(foot + 0.2 * SIDE, puzzle["shape"])
        past = "Yesterday’s Jumbles: BRAVE  CLOTH  WINDOW  MARKET\nAnswer: He took it — IN STRIDE"
        self._text(2 * SIDE, bottom + SIDE, past, faces.plain, 0.38 * SIDE)

    def _text(self, x: float, y: float, text: str, face: str, size: float, at: str = "lm") -> None:
        align = "center" if at == "mm" else "left"
        self._draw.text((x, y), text, "black", font(face, size), at, align=align)

    def _square(self, x: float, y: float, side: float, is_ringed: bool) -> None:
        edge = self._rule / 2
        corners = x - edge, y - edge, x + side + edge, y + side + edge
        self._draw.rectangle(corners, outline="black", width=self._rule)
        if is_ringed:
            self._draw.ellipse((x, y, x + side, y + side), outline="black", width=self._rule)
        self.squares.append((x, y, side))

    def _scramble(self, x: float, y: float, letters: str, circles: Sequence[int]) -> None:
        self._draw.rectangle((x, y, x + 4.1 * SIDE, y + SIDE), outline="black", width=self._rule)
        self._text(x + 2.05 * SIDE, y + SIDE / 2, letters, self._faces.plain, 0.7 * SIDE, "mm")
        self._draw.rectangle((x + 4.1 * SIDE, y + SIDE - 6, x + 6 * SIDE, y + SIDE), "black")
        for n in range(len(letters)):
            self._square(x + SIDE * (6 - len(letters) + n), y + SIDE, SIDE, n + 1 in circles)

    def _cartoon(self, x: float, bottom: float, caption: str) -> None:
        chance, faces, middle = self._chance, self._faces, x + _CARTOON / 2
        lines = textwrap.wrap(f"{caption} ---", 26)
        top = bottom - 0.47 * SIDE * len(lines) - 0.3 * SIDE
        self._draw.rounded_rectangle((x, SIDE, x + _CARTOON, bottom), 30, None, "black", 6)
        for _ in range(40):
            size = chance.uniform(0.2, 2) * SIDE
            a, b = chance.uniform(x, x + _CARTOON - size), chance.uniform(2 * SIDE, top - size)
            grey = chance.choice([None, None, "#bbb", "#444"])
            shape = a, b, a + size * chance.uniform(0.4, 1), b + size
            self._draw.chord(
                shape, chance.randint(0, 90), chance.randint(180, 360), grey, "black", 3
            )
        self._text(middle, 1.5 * SIDE, "Well, look at that!", faces.bold, 0.36 * SIDE, "mm")
        for n, line in enumerate(lines):
            self._text(
                middle, top + 0.47 * SIDE * (n + 0.7), line, faces.caption, 0.42 * SIDE, "mm"
            )
        rules = "Now arrange the circled letters\nto form the surprise answer, as\n"
        rules += "suggested by the above cartoon."
        self._text(middle, bottom + SIDE, rules, faces.plain, 0.38 * SIDE, "mm")

    def _answer(self, y: float, shape: str) -> float:
        """Draw it on one line or two, and give its bottom."""
        label, words = self._chance.choice(_LABELS), _curly(shape).split()
        self._text(SIDE / 2, y + SIDE / 2, label, self._faces.bold, 0.42 * SIDE)
        start = (
            0.8 * SIDE + self._draw.textbbox((0, 0), label, font(self._faces.bold, 0.42 * SIDE))[2]
        )
        room, lines = _WIDTH - start - SIDE / 2, [words]
        if words[1:] and self._length(words) > room / (0.72 * SIDE):
            lines = [words[: len(words) // 2], words[len(words) // 2 :]]
        side = min(1.1 * SIDE, room / max(map(self._length, lines)))
        for line in lines:
            x = start
            for piece, width in self._pieces(line):
                if piece.isdigit():
                    for n in range(int(piece)):
                        self._square(x + n * side, y, side, True)
                else:
                    height = {",": 0.7, "“": 0.35, "”": 0.35, "’": 0.35}.get(piece, 0.5)
                    place = x + width * side / 2, y + height * side
                    size = self._mark_size if piece in "“”" else 0.7
                    self._text(*place, piece, self._faces.bold, size * side, "mm")
                x += width * side
            y += 1.35 * side
        return y

    def _pieces(self, words: list[str]) -> Iterator[tuple[str, float]]:
        """Each run of boxes, given word, mark and space, with its width in boxes."""
        for piece in re.findall(r"\d+|[A-Z]+|.", " ".join(words)):
            size = 100 * self._mark_size if piece in "“”" else 70
            printed = font(self._faces.bold, size).getlength(piece) / 100 + 0.2
            yield piece, int(piece) if piece.isdigit() else 0.3 if piece == " " else printed

    def _length(self, words: list[str]) -> float:
        return sum(width for _, width in self._pieces(words))

    def write_in(self, share: float, face: str = "") -> None:
        """Letters in pen: slanted, off centre, and often over the lines."""
        chance = self._chance
        ink = chance.choice(["#1a2a8a", "#111", "#555"])
        for x, y, side in chance.sample(self.squares, round(share * len(self.squares))):
            stroke = Image.new("L", (2 * SIDE, 2 * SIDE))
            hand = font(face, side * chance.uniform(0.75, 1.2))
            ImageDraw.Draw(stroke).text(
                (SIDE, SIDE), chance.choice(ascii_uppercase), 255, hand, "mm"
            )
            a, b = (round(at + side * chance.gauss(0.5, 0.08) - SIDE) for at in (x, y))
            self.image.paste(
                ink, (a, b), stroke.rotate(chance.gauss(0, 10), Image.Resampling.BILINEAR)
            )


def _curly(shape: str) -> str:
    return re.sub(r'"(.*?)"', r"“\1”", shape).replace("'", "’")
