"""Makes a clean picture look as if a phone had taken it from a newspaper on a table."""

import io
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

_FRAME = 1500, 2000
_FILLER = "the council met on Tuesday to hear what the people of the town had to say about it"


def photo(picture: Image.Image, chance: Random, megapixels: float = 12) -> bytes:
    """A JPEG: askew, in perspective, perhaps sideways, unevenly lit, soft and grainy."""
    page = np.asarray(_newspaper(picture.convert("RGB"), chance))
    height, width = page.shape[:2]
    corners = np.array([0, width, width + 1j * height, 1j * height])
    size = chance.uniform(1.0, 1.45) * min(_FRAME[0] / width, _FRAME[1] / height)
    seen = (corners - corners.mean()) * size * np.exp(1j * chance.uniform(-0.2, 0.2))
    seen += [complex(chance.gauss(0, 60), chance.gauss(0, 60)) + complex(*_FRAME) / 2 for _ in seen]
    warp = cv2.getPerspectiveTransform(
        *(np.c_[c.real, c.imag].astype("f") for c in (corners, seen))
    )
    shot = cv2.warpPerspective(page, warp, _FRAME, borderValue=(90, 60, 40)).astype("f")
    shot = cv2.GaussianBlur(shot, (0, 0), chance.uniform(0.6, 2.0))
    noise = np.random.default_rng(chance.getrandbits(32))
    light = cv2.resize(
        noise.uniform(0.45, 1, (3, 3)).astype("f"), _FRAME, interpolation=cv2.INTER_CUBIC
    )
    shot = (shot * 0.7 + 55) * light[..., None] * np.array([1, 0.96, 0.86], "f")
    shot += 4 * noise.standard_normal((*light.shape, 1), "f")
    zoom = (megapixels * 1e6 / light.size) ** 0.5
    taken = cv2.resize(shot.clip(0, 255).astype(np.uint8), None, fx=zoom, fy=zoom)
    file = io.BytesIO()
    Image.fromarray(np.rot90(taken, chance.choice([0, 0, 0, 1, 2, 3]))).save(
        file, "JPEG", quality=80
    )
    return file.getvalue()


def newsprint(size: tuple[int, int], chance: Random) -> Image.Image:
    """A page full of text."""
    page = Image.new("RGB", size, "white")
    draw, face, words = ImageDraw.Draw(page), ImageFont.load_default(22), _FILLER.split()
    for y in range(0, page.height, 28):
        draw.text((0, y), " ".join(chance.choices(words, k=40)), "black", face)
    return page


def _newspaper(picture: Image.Image, chance: Random) -> Image.Image:
    """The picture among columns of print, beside a crossword."""
    width, height = 900, round(900 * picture.height / picture.width)
    page = newsprint((width * 8 // 5, height * 8 // 5), chance)
    draw = ImageDraw.Draw(page)
    left, top, side = width * 3 // 10, height * 3 // 10, chance.randint(35, 60)
    for x in range(left - side - 40, -side, -side):
        for y in range(top, top + 11 * side, side):
            fill = "black" if chance.random() < 0.15 else "white"
            draw.rectangle((x, y, x + side, y + side), fill, "black", 2)
    draw.rectangle((left - 25, top - 25, left + width + 25, top + height + 25), "white")
    page.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (left, top))
    return page
