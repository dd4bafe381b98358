"""Finding and reading lines of print, with the two PaddleOCR models in rapidocr's package.

The models are run directly, because correcting a misread letter needs the chance of each
alternative.
"""

from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from jumblesolver.core.runtime import start_session
from jumblesolver.imaging.ink import Box, Floats, Grey

Glyph = dict[str, float]  # The chance of each character that it may be, likeliest first.

_LINE_HEIGHT = 48  # Pixels, as the reading model was trained.
_WIDEST_LINE = 1_200
_STRIDE = 32  # The finding model takes only multiples of this.
_IS_TEXT = 0.3
_RIVALS = 6


def _model(name: str) -> Any:
    if not (spec := find_spec("rapidocr")):
        raise ModuleNotFoundError("No module named 'rapidocr'")
    path = Path(spec.origin or "").with_name("models") / f"PP-OCRv6_{name}_small.onnx"
    return start_session(path.read_bytes())


def _run(model: Any, part: Grey, width: int, height: int) -> Floats:
    is_shrunk = height < part.shape[0]
    sized = cv2.resize(
        part, (width, height), None, 0, 0, cv2.INTER_AREA if is_shrunk else cv2.INTER_CUBIC
    )
    levels = cv2.normalize(sized.astype(np.float32), np.empty(0), -1, 1, cv2.NORM_MINMAX)
    return np.asarray(model.run(None, {"x": np.tile(levels, (1, 3, 1, 1))})[0][0])


def _line(xs: Floats, ys: Floats, zoom: float) -> Box | None:
    """The model marks only the core of a line of print."""
    width = np.ptp(xs) + 1 / zoom
    height = len(xs) / zoom**2 / width
    if not width > height > 2 / zoom:
        return None
    slope = np.polyfit(xs, ys, 1)[0] if width > 5 * height else 0.0
    return Box.at(xs.min() + width / 2, ys.mean(), width + 1.8 * height, 2.3 * height, slope)


class Ocr:
    def __init__(self) -> None:
        self._finder, self._reader = _model("det"), _model("rec")
        known = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        characters = ["", *known, " "]  # The first stands between glyphs.
        self._columns = [n for n, c in enumerate(characters) if c.isascii() or c in "‘’“”—–…É"]
        self._characters = [characters[column] for column in self._columns]

    def lines(self, page: Grey, area: Box, zoom: float) -> list[Box]:
        """The lines of print in an area of a page."""
        width, height = (
            max(round(side * zoom / _STRIDE), 1) * _STRIDE for side in (area.width, area.height)
        )
        is_text = _run(self._finder, area.of(page), width, height)[0] > _IS_TEXT
        count, labels = cv2.connectedComponents(is_text.astype(np.uint8))
        rows, columns = np.nonzero(labels)
        xs = area.left + (columns + 0.5) * area.width / width
        ys = area.top + (rows + 0.5) * area.height / height
        cores = (labels[rows, columns] == label for label in range(1, count))
        return [line for core in cores if (line := _line(xs[core], ys[core], zoom))]

    def glyphs(self, line: Grey) -> list[Glyph]:
        width = min(max(round(_LINE_HEIGHT * line.shape[1] / line.shape[0]), _STRIDE), _WIDEST_LINE)
        steps = _run(self._reader, line, width, _LINE_HEIGHT)[:, self._columns]
        peaks = [
            max(run, key=lambda step: step[best])
            for best, run in groupby(steps, key=lambda step: step.argmax())
            if best
        ]
        return [
            {self._characters[n]: float(peak[n]) for n in np.argsort(-peak)[:_RIVALS]}
            for peak in peaks
        ]

    def text(self, line: Grey) -> tuple[str, float]:
        """What a line says, and the chance of its least certain character."""
        best = [next(iter(glyph.items())) for glyph in self.glyphs(line)]
        chance = min((chance for character, chance in best if character != " "), default=0.0)
        return "".join(character for character, _ in best).strip(), chance
