"""From a file's bytes to its pages, in grey or in colour."""

import io
from collections.abc import Iterator

import numpy as np
import pi_heif
import pypdfium2
from PIL import Image, ImageOps, UnidentifiedImageError

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.imaging.ink import Pixels

_FORMATS = "JPEG", "PNG", "GIF", "WEBP", "HEIF"
_LONGEST_SIDE = 3200  # Pixels: enough for a puzzle on a whole page of a newspaper.
_DAMAGED = "The file is damaged or cut short. Take or save the picture again."

pi_heif.register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Our own limit takes the place of Pillow's warning.


def pages(content: bytes, colour: bool = False) -> Iterator[Pixels]:
    """Each page as an array. In colour, its last axis is red, green and blue."""
    mode = "RGB" if colour else "L"
    if not content:
        raise InputError("picture", "The file is empty.")
    try:
        is_pdf = content.startswith(b"%PDF-")
        yield from _pdf_pages(content, mode) if is_pdf else [_picture(content, mode)]
    except InputError:
        raise
    except UnidentifiedImageError:
        kinds = "a JPEG, PNG, GIF, WebP or HEIC picture, or a PDF"
        raise InputError("picture", f"The file is not {kinds}, or else is cut short.") from None
    except pypdfium2.PdfiumError:
        raise InputError("picture", "The PDF is damaged, or needs a password.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError("picture", _DAMAGED) from None


def _check_size(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        limit = f"the limit is {limits.PICTURE_PIXELS // 10**6} megapixels"
        raise TooLargeError("picture", f"The picture is {width:,} by {height:,} pixels; {limit}.")


def _picture(content: bytes, mode: str) -> Pixels:
    image: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
    _check_size(*image.size)
    image.draft(mode, (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
    if image.mode.startswith("I"):  # Sixteen bits, which Pillow would clip.
        image = image.point(lambda level: level / 256)
    image = image.convert(f"{mode}A" if image.has_transparency_data else mode)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BILINEAR)
    image = ImageOps.exif_transpose(image)
    paper = Image.new(mode, image.size, "white")
    paper.paste(image, mask=image if image.mode != mode else None)
    return np.asarray(paper)


def _pdf_pages(content: bytes, mode: str) -> Iterator[Pixels]:
    with pypdfium2.PdfDocument(content) as document:
        if len(document) > limits.PICTURE_PAGES:
            limit = f"the limit is {limits.PICTURE_PAGES}. Save the Jumble's page alone"
            raise TooLargeError("picture", f"The PDF has {len(document):,} pages; {limit}.")
        for page in document:
            for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                _check_size(*image.get_px_size())
            bitmap = page.render(scale=_LONGEST_SIDE / max(page.get_size()), grayscale=mode == "L")
            yield np.array(bitmap.to_pil().convert(mode))
