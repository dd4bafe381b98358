"""Makes a clean picture look as if a phone had taken it from a newspaper on a table."""

import io
from collections.abc import Callable
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from jumblesolver.imaging.ink import Floats, Pixels

Flaw = Callable[[Pixels, Random], Pixels]

_FRAME = 1500, 2000
_FILLER = "the council met on Tuesday to hear what the people of the town had to say about it"


def photo(
    picture: Image.Image,
    chance: Random,
    megapixels: float = 12,
    flaw: Flaw | None = None,
    cut: float = 0,
) -> bytes:
    """A JPEG: askew, in perspective, perhaps sideways, unevenly lit, soft and grainy.

    `cut` is the share of the picture, from one of its sides, that is out of the frame.
    """
    page = np.asarray(_newspaper(picture.convert("RGB"), chance))
    if flaw:
        page = flaw(page, chance)
    height, width = page.shape[:2]
    corners = np.array([0, width, width + 1j * height, 1j * height])
    size = chance.uniform(1.0, 1.45) * min(_FRAME[0] / width, _FRAME[1] / height)
    seen = (corners - corners.mean()) * size * np.exp(1j * chance.uniform(-0.2, 0.2))
    seen += [complex(chance.gauss(0, 60), chance.gauss(0, 60)) + complex(*_FRAME) / 2 for _ in seen]
    warp = cv2.getPerspectiveTransform(
        *(np.c_[c.real, c.imag].astype("f") for c in (corners, seen))
    )
    if flaw:
        warp = _stepped_back(warp, np.array([width, height]))
    if cut:
        warp = _aimed_aside(warp, np.array([width, height]), cut, chance)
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


def _stepped_back(warp: Floats, size: Floats) -> Floats:
    """Far enough that a bend takes none of the puzzle out of the frame."""
    corners = size * (0.5 + 0.35 * np.array([[[-1, -1], [1, -1], [1, 1], [-1, 1]]]))
    middle = np.array(_FRAME) / 2
    zoom = min(1 / abs(cv2.perspectiveTransform(corners, warp) / middle - 1).max(), 1)
    return np.asarray(np.vstack([cv2.getRotationMatrix2D(middle, 0, zoom), [0, 0, 1]]) @ warp)


def _aimed_aside(warp: Floats, size: Floats, cut: float, chance: Random) -> Floats:
    axis, is_far = chance.randrange(2), chance.randrange(2)
    place = size / 2
    place[axis] += (1 if is_far else -1) * (0.5 - cut) * size[axis] * 5 / 8
    seen, shift = warp @ [*place, 1], np.eye(3)
    shift[axis, 2] = (_FRAME[axis] if is_far else 0) - seen[axis] / seen[2]
    return np.asarray(shift @ warp)


def cropped(picture: Image.Image, chance: Random, cut: float) -> bytes:
    """A PNG that lacks a share of the picture, at one of its sides."""
    shares, side, file = np.array([0.0, 0, 1, 1]), chance.randrange(4), io.BytesIO()
    shares[side] = abs(shares[side] - cut)
    picture.crop(tuple(shares * np.tile(picture.size, 2))).save(file, "PNG", compress_level=1)
    return file.getvalue()


def curled(page: Pixels, chance: Random) -> Pixels:
    """A wave runs through the paper, which tilts by up to 20 to 35 degrees."""
    across, length = _across_a_line(page, chance), chance.uniform(900, 1800)
    phase = 2 * np.pi * across / length + chance.uniform(0, 2 * np.pi)
    return _bent(page, length / (2 * np.pi) * np.sin(phase) * chance.uniform(0.36, 0.7), chance)


def folded(page: Pixels, chance: Random) -> Pixels:
    """A crease runs through the puzzle. It is a dark line, beside one where the ink has worn."""
    across, width = _across_a_line(page, chance), chance.uniform(1.5, 4)
    worn = chance.uniform(0.2, 0.7) * np.exp(-((across / width - 1.5) ** 2))
    dark = chance.uniform(0.15, 0.45) * np.exp(-((across / width) ** 2))
    page = (page + (255 - page) * worn[..., None]) * (1 - dark[..., None])
    return _bent(page, abs(across) * chance.uniform(0.2, 0.5), chance)


def shadowed(page: Pixels, chance: Random) -> Pixels:
    """A phone or a hand keeps 40 to 65% of the light from part of the puzzle."""
    inside = _across_a_line(page, chance, askew=np.pi / 4)
    shade = (inside / chance.uniform(2, 10)).clip(0, 1) * chance.uniform(0.4, 0.65)
    return np.asarray(page * (1 - shade[..., None]), np.uint8)


def _across_a_line(page: Pixels, chance: Random, askew: float = 0.15) -> Floats:
    """Each pixel's signed distance from a line through the puzzle, roughly level or plumb."""
    y, x = np.indices(page.shape[:2], "f")
    a, b = (chance.uniform(0.25, 0.75) * side for side in page.shape[1::-1])
    angle = chance.randrange(4) * np.pi / 2 + chance.uniform(-askew, askew)
    return np.asarray((x - a) * np.cos(angle) + (y - b) * np.sin(angle), "f")


def _bent(page: Pixels, rise: Floats, chance: Random) -> Pixels:
    """Paper that rises from the table, seen and lit from 10 to 20 degrees to one side."""
    aside = chance.uniform(0.18, 0.36) * np.exp(1j * chance.uniform(0, 2 * np.pi))
    (y, x), (down, across) = np.indices(rise.shape), np.gradient(rise)
    rise = rise - rise.mean()
    places = (x + rise * aside.real).astype("f"), (y + rise * aside.imag).astype("f")
    light = (0.85 + across * aside.real + down * aside.imag).clip(0, 1)
    bent = cv2.remap(page, *places, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    return np.asarray(bent * light[..., None], np.uint8)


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
