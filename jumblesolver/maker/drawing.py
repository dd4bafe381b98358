"""The marks on a printed page, and how they become SVG. Every length is in millimetres.

A page fits inside the margins of both A4 and Letter. There are no font metrics here, so text is
fitted by a generous estimate of its width.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

WIDTH, HEIGHT = 186, 240  # Millimetres. Any taller, and Safari takes two pages of US Letter.

_EDGE = 1  # Around the page, so that no line is cut in half.
_STROKE = 0.5
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Text(NamedTuple):
    x: float
    y: float  # Of its baseline.
    text: str
    size: float
    bold: bool = False
    centred: bool = False
    spacing: float = 0  # Between letters.


class Line(NamedTuple):
    x: float
    y: float
    width: float


class Square(NamedTuple):
    x: float
    y: float
    side: float
    is_circled: bool


class Label(NamedTuple):
    """The outline around a scramble."""

    x: float
    y: float
    width: float
    height: float


class Frame(NamedTuple):
    """Room for a drawing. The page's script can put a picture in it."""

    x: float
    y: float
    width: float
    height: float
    purpose: str


Mark = Text | Line | Square | Label | Frame
Page = list[Mark]


def moved(marks: Sequence[Mark], x: float, y: float) -> list[Mark]:
    return [mark._replace(x=mark.x + x, y=mark.y + y) for mark in marks]


def ems(text: str) -> float:
    """About how wide some bold text is, erring on the wide side."""

    def width(c: str) -> float:
        if c in "MWmw@%&—" or unicodedata.east_asian_width(c) in "WF":
            return 1.0
        return 0.3 if c in " ,.'’!:;iIlj" else 0.74 if c.isupper() else 0.6

    return max(sum(map(width, text)), 0.1)


def as_svg(pages: Sequence[Page]) -> str:
    width, page_height = WIDTH + 2 * _EDGE, HEIGHT + 2 * _EDGE
    height = page_height * len(pages)
    root = Element("svg", {"font-family": _FONT}, xmlns="http://www.w3.org/2000/svg", role="img")
    root.attrib |= {"viewBox": f"0 0 {width} {height}", "width": f"{width}mm"}
    root.attrib["height"] = f"{height}mm"
    SubElement(root, "title").text = "The puzzle, as it will be printed"
    _add(root, "rect", width=width, height=height, fill="#fff")
    for number, page in enumerate(pages):
        for mark in moved(page, _EDGE, _EDGE + number * page_height):
            _draw(root, mark)
    return tostring(root, "unicode")


def _draw(root: Element, mark: Mark) -> None:
    def outline(tag: str, **place: float) -> None:
        _add(root, tag, fill="none", stroke="#000", stroke_width=_STROKE, **place)

    match mark:
        case Text(x, y, text, size, bold, centred, spacing):
            element = _add(root, "text", x=x, y=y, font_size=size, letter_spacing=spacing)
            element.set("font-weight", "bold" if bold else "normal")
            element.set("text-anchor", "middle" if centred else "start")
            element.text = _NOT_IN_XML.sub("", text)
        case Line(x, y, width):
            _add(root, "path", d=f"M{x:.2f} {y:.2f}h{width}", stroke="#000", stroke_width=0.25)
        case Square(x, y, side, is_circled):
            outline("rect", x=x, y=y, width=side, height=side)
            if is_circled:
                outline("circle", cx=x + side / 2, cy=y + side / 2, r=(side - _STROKE) / 2)
        case Label(x, y, width, height):
            outline("rect", x=x, y=y, width=width, height=height)
        case Frame(x, y, width, height, purpose):
            outline("rect", x=x, y=y, width=width, height=height, rx=4)
            _draw(root, Text(x + width / 2, y + 7, purpose, 4.2, centred=True))
            _add(root, "image", x=x + 2, y=y + 2, width=width - 4, height=height - 4)


def _add(root: Element, tag: str, **attributes: str | float) -> Element:
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:.2f}"
        for name, value in attributes.items()
    }
    return SubElement(root, tag, written)
