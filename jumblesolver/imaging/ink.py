"""Telling ink from paper, however the page is lit, and naming parts of a page."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]  # A picture, in grey or in colour.
Grey = NDArray[Any]
Floats = NDArray[Any]

SQUARE = 40  # Pages are scaled until a puzzle's square is this many pixels wide.
FAINTEST = 0.05  # The least darkness that is ink.

_DEEPENING = 6
_FULL_DEPTH = 0.2  # If nothing is darker than this, what there is may be only grain.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    slope: float = 0.0  # Where a page curls, a line of it still climbs or falls.

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> Self:
        lefts, tops, rights, bottoms, _ = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float, slope: float = 0.0) -> Self:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2, slope)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> Self:
        return self.at(self.x, self.y, self.width + 2 * across, self.height + 2 * down, self.slope)

    def moved(self, across: float, down: float) -> Self:
        return self.at(self.x + across, self.y + down, self.width, self.height, self.slope)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def of(self, page: Grey) -> Grey:
        """This part of a page. Outside the page, the pixels at its edge are repeated."""
        size = max(round(self.width), 1), max(round(self.height), 1)
        shear = np.array([[1, 0, self.left], [self.slope, 1, self.top - self.slope * size[0] / 2]])
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        return cv2.warpAffine(page, shear, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def scaled(page: Pixels, factor: float) -> Pixels:
    size = [max(round(side * factor), 1) for side in page.shape[1::-1]]
    return cv2.resize(page, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC)


def darkness(page: Grey) -> Floats:
    """How much darker each point is than its surroundings, as a share of their brightness."""
    level = cv2.GaussianBlur(page.astype(np.float32), (0, 0), 0.8)
    around = cv2.blur(level, (SQUARE, SQUARE))
    return np.asarray((around - level) / (around + 20))


def deepened(page: Grey) -> Grey:
    """Faint print, made darker."""
    paper = cv2.blur(page, [max(page.shape) // 20 + 1] * 2)
    return cv2.addWeighted(page, _DEEPENING, paper, -_DEEPENING, 200)


def unshaded(page: Grey) -> Grey:
    """Dark print on evenly white paper. Closing takes away strokes, but keeps a shadow's edge."""
    window = np.ones([max(page.shape) // 80 + 1 | 1] * 2, np.uint8)
    paper = cv2.morphologyEx(cv2.medianBlur(page, 5), cv2.MORPH_CLOSE, window)
    return cv2.divide(page, paper, scale=230)


def is_light_on_dark(page: Grey) -> bool:
    """A median filter removes thin strokes, so it darkens a page whose print is light."""
    return bool(page.mean() > cv2.medianBlur(page, 21).mean())


def print_in(part: Grey) -> Grey:
    """Where a small part of a page has print."""
    paper = cv2.morphologyEx(part, cv2.MORPH_CLOSE, np.ones((SQUARE // 2, SQUARE // 2), np.uint8))
    depth = 1 - (part + 1.0) / (paper + 1.0)
    return np.asarray(depth > 0.45 * max(np.percentile(depth, 99), _FULL_DEPTH), np.uint8)


def blots(mask: Grey) -> list[Box]:
    """The box around each connected part of a mask, from left to right."""
    _, _, stats, _ = cv2.connectedComponentsWithStats(mask)
    return sorted(Box(x, y, x + width, y + height) for x, y, width, height, _ in stats[1:].tolist())


def as_jpeg(part: Grey) -> bytes:
    return cv2.imencode(".jpg", part, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
