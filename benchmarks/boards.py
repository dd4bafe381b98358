"""Draws a Wordle board as the game shows it, in its dark, light and high-contrast colours."""

from collections.abc import Sequence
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


THEMES = {
    "dark": Theme("#121213", "white", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e"),
    "light": Theme("white", "black", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64"),
    "dark contrast": Theme("#121213", "white", "#3a3a3c", "#3a3a3c", "#85c0f9", "#f5793a", "black"),
    "light contrast": Theme("white", "black", "#d3d6da", "#787c7e", "#85c0f9", "#f5793a"),
}
SIDE, PITCH, TOP = 62, 67, 150


def draw_board(
    rows: Sequence[tuple[str, str]], theme: Theme, face: str = "", message: bool = False
) -> Image.Image:
    """Each row is a word and its marks. One with no marks is typed, but not yet entered."""

    def write(x: float, y: float, text: str, colour: str, size: int) -> None:
        font: Any = ImageFont.truetype(face, size) if face else ImageFont.load_default(size)
        draw.text((x, y), text, colour, font, "mm", stroke_width=int(size > 20 and not face))

    length = len(rows[0][0])
    image = Image.new("RGB", (max(length * PITCH + 80, 540), 820), theme.page)
    draw, left = ImageDraw.Draw(image), (image.width - length * PITCH) // 2
    draw.rectangle((0, 0, image.width, 50), "#dee1e6")
    write(image.width / 2, 95, "A word game", theme.ink, 30)
    fills = {"G": theme.green, "Y": theme.yellow, "B": theme.grey}
    for row, (word, marks) in enumerate([*rows, *[("", "")] * (6 - len(rows))]):
        for place in range(length):
            x, y, mark = left + place * PITCH, TOP + row * PITCH, marks[place : place + 1]
            fill = fills.get(mark)
            draw.rectangle((x, y, x + SIDE - 1, y + SIDE - 1), fill, fill or theme.outline, 2)
            ink = {"": theme.ink, "B": "white"}.get(mark, theme.letters)
            write(x + SIDE / 2, y + SIDE / 2, word[place : place + 1].upper(), ink, 32)
    for row, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
        for place, key in enumerate(keys):
            x, y = (image.width - 49 * len(keys)) // 2 + 49 * place, 600 + 66 * row
            draw.rounded_rectangle((x, y, x + 43, y + 58), 4, fills["BGYB"[ord(key) % 4]])
            write(x + 22, y + 29, key, "white", 20)
    if message:
        middle = left + (length * PITCH - 5) / 2
        draw.rounded_rectangle((middle - 48, TOP - 6, middle + 48, TOP + 40), 4, theme.ink)
        write(middle, TOP + 17, "Splendid", theme.page, 14)
    return image
