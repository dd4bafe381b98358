"""Draws a Wordle board as the game shows it, or in the colours and shapes of other apps."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont


class Theme(NamedTuple):
    page: str
    ink: str
    outline: str
    grey: str
    yellow: str
    green: str
    letters: str = "white"  # On yellow and green.
    grey_letters: str = "white"
    empty: str | None = None  # The fill of a tile that has no mark.
    height: int = 62  # Of a tile.
    radius: int = 0  # Of its corners.


THEMES = {
    "dark": Theme("#121213", "white", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e"),
    "light": Theme("white", "black", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64"),
    "dark contrast": Theme("#121213", "white", "#3a3a3c", "#3a3a3c", "#85c0f9", "#f5793a", "black"),
    "light contrast": Theme("white", "black", "#d3d6da", "#787c7e", "#85c0f9", "#f5793a"),
}
SIDE, PITCH, TOP = 62, 67, 150


def random_theme(chance: Random) -> Theme:
    """Any grey on a dark or a light page, with square, oblong, rounded or round tiles."""

    def shade(level: int, blue: int = 0) -> str:
        return f"rgb({max(level - blue, 0)},{max(level - blue // 2, 0)},{level})"

    theme = chance.choice(list(THEMES.values()))
    is_dark = theme.ink == "white"
    page = chance.randint(0, 40) if is_dark else chance.randint(240, 255)
    grey = chance.randint(page + 30, 225) if is_dark else chance.randint(40, page - 18)
    empty = page + 12 if is_dark else 255
    return theme._replace(
        page=shade(page, chance.randint(0, 8)),
        grey=shade(grey, chance.randint(0, 25)),
        grey_letters="black" if grey > chance.randint(150, 220) else "white",
        empty=chance.choice([None, shade(empty)]),
        height=chance.choice([SIDE, chance.randint(50, 84)]),
        radius=chance.choice([0, chance.randint(4, 20), SIDE // 2]),
    )


def throw_confetti(image: Image.Image, chance: Random) -> None:
    draw = ImageDraw.Draw(image)
    for _ in range(120):
        spot = chance.randrange(image.width), chance.randrange(image.height), chance.randint(5, 14)
        colour = f"hsl({chance.randrange(360)},90%,65%)"
        draw.regular_polygon(spot, 4, chance.randrange(90), colour)


def draw_board(
    rows: Sequence[tuple[str, str]], theme: Theme, face: str = "", message: bool = False
) -> Image.Image:
    """Each row is a word and its marks. One with no marks is typed, but not yet entered."""

    def write(x: float, y: float, text: str, colour: str, size: int) -> None:
        font: Any = ImageFont.truetype(face, size) if face else ImageFont.load_default(size)
        draw.text((x, y), text, colour, font, "mm", stroke_width=int(size > 20 and not face))

    length, down = len(rows[0][0]), theme.height + PITCH - SIDE
    image = Image.new("RGB", (max(length * PITCH + 80, 540), 6 * down + 418), theme.page)
    draw, left = ImageDraw.Draw(image), (image.width - length * PITCH) // 2
    draw.rectangle((0, 0, image.width, 50), "#dee1e6")
    write(image.width / 2, 95, "A word game", theme.ink, 30)
    fills = {"G": theme.green, "Y": theme.yellow, "B": theme.grey}
    for row, (word, marks) in enumerate([*rows, *[("", "")] * (6 - len(rows))]):
        for place in range(length):
            x, y, mark = left + place * PITCH, TOP + row * down, marks[place : place + 1]
            fill = fills.get(mark)
            box = x, y, x + SIDE - 1, y + theme.height - 1
            draw.rounded_rectangle(box, theme.radius, fill or theme.empty, fill or theme.outline, 2)
            ink = {"": theme.ink, "B": theme.grey_letters}.get(mark, theme.letters)
            write(x + SIDE / 2, y + theme.height / 2, word[place : place + 1].upper(), ink, 32)
    for row, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
        for place, key in enumerate(keys):
            x, y = (image.width - 49 * len(keys)) // 2 + 49 * place, image.height - 220 + 66 * row
            draw.rounded_rectangle((x, y, x + 43, y + 58), 4, fills["BGYB"[ord(key) % 4]])
            write(x + 22, y + 29, key, "white", 20)
    if message:
        middle = left + (length * PITCH - 5) / 2
        draw.rounded_rectangle((middle - 48, TOP - 6, middle + 48, TOP + 40), 4, theme.ink)
        write(middle, TOP + 17, "Splendid", theme.page, 14)
    return image
