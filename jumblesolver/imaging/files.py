"""From a file's bytes to its pages, in grey or in colour.

Sizes are checked before anything is decoded, and large pages are shrunk.
"""

import io
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from threading import Lock

import cv2
import numpy as np
import pillow_heif
import pypdfium2
from PIL import Image, ImageStat, UnidentifiedImageError
from PIL.Image import Transpose
from PIL.TiffImagePlugin import SAMPLEFORMAT

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.imaging.ink import Floats, Pixels

_FORMATS = "JPEG", "PNG", "GIF", "WEBP", "HEIF", "AVIF", "TIFF", "BMP"
_KINDS = "a JPEG, PNG, GIF, WebP, HEIC, AVIF, TIFF or BMP picture, or a PDF"
_LONGEST_SIDE = 3200  # Pixels: enough for a puzzle on a whole page of a newspaper.
_VAST_PIXELS = 30_000_000
_BAND_ROWS = 32
_SIGNED = 2  # As a TIFF's sample format.
_DAMAGED = "The file is damaged or cut short. Take or save the picture again."
_ORIENTATION_TAG = 0x0112
_TURNS = {
    2: Transpose.FLIP_LEFT_RIGHT,
    3: Transpose.ROTATE_180,
    4: Transpose.FLIP_TOP_BOTTOM,
    5: Transpose.TRANSPOSE,
    6: Transpose.ROTATE_270,
    7: Transpose.TRANSVERSE,
    8: Transpose.ROTATE_90,
}

# PDFium is not safe with threads, even for separate documents. Whatever it opens is closed before
# the lock is released, or else the garbage collector would close it later, on any thread.
_PDFIUM_LOCK = Lock()

pillow_heif.register_heif_opener(thumbnails=False)  # Or a preview may be read in its place.
Image.MAX_IMAGE_PIXELS = None  # Our own limit takes the place of Pillow's warning.


def pages(content: bytes, colour: bool = False) -> Iterator[Pixels]:
    """Each page as an array. In colour, its last axis is red, green and blue."""
    if not content:
        raise InputError("picture", "The file is empty. Choose the picture again.")
    try:
        yield from _pages(content, "RGB" if colour else "L")
    except InputError:
        raise
    except pypdfium2.PdfiumError:
        message = "The PDF is damaged, or needs a password. Try a screenshot of its page."
        raise InputError("picture", message) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("picture", _DAMAGED) from None


def _pages(content: bytes, mode: str) -> Iterator[Pixels]:
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
    except UnidentifiedImageError:
        if b"%PDF-" not in content:
            message = f"The file is not {_KINDS}, or else is cut short. Try a screenshot."
            raise InputError("picture", message) from None
        yield from _pdf_pages(content[content.index(b"%PDF-") :], mode)
    else:
        yield np.asarray(_upright(_on_paper(_decoded(image, content, mode), mode), image))


def _check_size(width: int, height: int, most: int = limits.PICTURE_PIXELS) -> None:
    if width * height > most:
        limit = f"the limit is {most // 10**6} megapixels. Take it at a lower resolution"
        raise TooLargeError("picture", f"The picture is {width:,} by {height:,} pixels; {limit}.")


def _decoded(image: Image.Image, content: bytes, mode: str) -> Image.Image:
    is_jpeg = image.format in ("JPEG", "MPO")
    _check_size(*image.size, limits.JPEG_PIXELS if is_jpeg else limits.PICTURE_PIXELS)
    if max(image.size) > limits.PICTURE_SIDE:
        size = f"{image.width:,} by {image.height:,} pixels"
        raise InputError("picture", f"The picture is {size}: too thin to hold a puzzle.")
    image.draft(mode, (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))  # A JPEG shrinks as it is decoded.
    if image.width * image.height > _VAST_PIXELS and image.format in ("PNG", "WEBP"):
        # Pillow would take four bytes or more for each pixel. This takes one, but ignores alpha.
        flags = cv2.IMREAD_REDUCED_GRAYSCALE_2 if mode == "L" else cv2.IMREAD_REDUCED_COLOR_2
        flags |= cv2.IMREAD_IGNORE_ORIENTATION
        if (pixels := cv2.imdecode(np.frombuffer(content, np.uint8), flags)) is None:
            raise InputError("picture", _DAMAGED)
        image = Image.fromarray(pixels if mode == "L" else pixels[..., ::-1])
    if image.mode.startswith(("I", "F")):
        image = _in_eight_bits(image)
    elif image.mode == "LAB":  # Pillow converts it to nothing else.
        image = image.convert("RGB")
    image = image.convert(f"{mode}A" if image.has_transparency_data else mode)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BILINEAR)
    return image


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip wide samples. Their range varies, so the darkest becomes black."""
    extremes = [level for band in _bands(image) for level in (band.min(), band.max())]
    span = min(extremes), max(extremes)
    bands = [np.interp(band, span, (0, 255)).round().astype(np.uint8) for band in _bands(image)]
    return Image.fromarray(np.vstack(bands))


def _bands(image: Image.Image) -> Iterator[Floats]:
    """A grey picture's levels, a few rows at a time to save memory."""
    is_signed = _SIGNED in getattr(image, "tag_v2", {}).get(SAMPLEFORMAT, ())
    for top in range(0, image.height, _BAND_ROWS):
        band = np.asarray(image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height))))
        if image.mode == "I" and not is_signed:  # Pillow takes all 32-bit samples for signed.
            band = band.view(np.uint32)
        yield np.nan_to_num(band, posinf=0, neginf=0).astype(float)


def _on_paper(image: Image.Image, mode: str) -> Image.Image:
    """Transparent parts become white, or black if all that is drawn is light."""
    if image.mode == mode:
        return image
    drawn = ImageStat.Stat(image.convert("L"), image.getchannel("A").point(lambda a: a // 128))
    paper = Image.new(mode, image.size, "black" if drawn.extrema[0][0] > 127 else "white")
    paper.paste(image, mask=image)
    return paper


def _upright(image: Image.Image, original: Image.Image) -> Image.Image:
    """Only the orientation is read: `exif_transpose` rewrites every tag, and fails on odd ones."""
    with suppress(KeyError, TypeError, ValueError, SyntaxError, struct.error):
        tags = Image.Image.getexif(original)  # A PNG's own method would decode all of it.
        return image.transpose(_TURNS[tags[_ORIENTATION_TAG]])
    return image


def _pdf_pages(content: bytes, mode: str) -> Iterator[Pixels]:
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(content) as document:
        count = len(document)
    if count > limits.PICTURE_PAGES:
        limit = f"the limit is {limits.PICTURE_PAGES}. Save the puzzle's page alone"
        raise TooLargeError("picture", f"The PDF has {count:,} pages; {limit}.")
    for number in range(count):
        yield _pdf_page(content, number, mode)


def _pdf_page(content: bytes, number: int, mode: str) -> Pixels:
    """The file is opened anew for each page, so that nothing stays open between pages."""
    with (
        _PDFIUM_LOCK,
        pypdfium2.PdfDocument(content) as document,
        closing(document[number]) as page,
    ):
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            _check_size(*image.get_px_size())
        scale = _LONGEST_SIDE / max(page.get_size())
        with closing(page.render(scale=scale, grayscale=mode == "L")) as bitmap:
            return np.array(bitmap.to_pil().convert(mode))
