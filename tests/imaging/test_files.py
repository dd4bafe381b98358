import io
import struct

import numpy as np
import pytest
from PIL import Image

from jumblesolver import imaging

LEVELS = np.arange(256).repeat(20).reshape(64, 80)  # From black to white.


@pytest.fixture
def files(missing):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    from jumblesolver.imaging import files

    return files


def tiff(samples):
    """Pillow reads more sample formats than it can write."""
    order, (height, width) = samples.dtype.str[0], samples.shape
    tags = {
        256: width,
        257: height,
        258: 8 * samples.itemsize,
        262: 1,  # Zero is black.
        273: 8,  # Where the samples start.
        279: samples.nbytes,
        339: " uif".index(samples.dtype.kind),
    }
    head = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8 + samples.nbytes)
    entries = [struct.pack(f"{order}HHIH2x", tag, 3, 1, value) for tag, value in tags.items()]
    directory = struct.pack(f"{order}H", len(tags)) + b"".join(entries) + bytes(4)
    return head + samples.tobytes() + directory


@pytest.mark.parametrize(
    ("kind", "black", "white"),
    [
        ("<u2", 0, 65_535),
        (">u2", 0, 65_535),
        ("<u2", 0, 4_095),  # A scanner's twelve bits.
        ("<i2", -32_768, 32_767),
        (">i2", -32_768, 32_767),
        ("<u4", 0, 2**32 - 1),
        (">i4", -(2**31), 2**31 - 1),
        ("<f4", 0, 1),
        (">f4", 0, 65_535),
    ],
)
def test_a_tiff_with_wide_samples(files, kind, black, white):
    content = tiff(np.interp(LEVELS, (0, 255), (black, white)).astype(kind))
    assert np.array_equal(next(files.pages(content)), LEVELS)
    assert np.array_equal(next(files.pages(content, colour=True)), np.dstack([LEVELS] * 3))


def test_samples_that_are_no_number_spoil_nothing_else(files):
    samples = (LEVELS / 255).astype("<f4")
    samples[0, :3] = np.nan, np.inf, -np.inf
    assert np.array_equal(next(files.pages(tiff(samples))), LEVELS)


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *(("PNG", mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")),
        *(("TIFF", mode) for mode in ("1", "LA", "P", "PA", "RGBA", "CMYK", "LAB")),
    ],
)
def test_every_mode_keeps_ink_and_paper(files, saved, kind, mode, colour):
    image = Image.new("RGB", (20, 20), "white")
    image.paste("black", (0, 0, 10, 10))
    image = image.convert("L").convert(mode) if mode == "I;16" else image.convert(mode)
    page = next(files.pages(saved(image, kind), colour))
    assert (page[0, 0].max() < 10, page[-1, -1].min() > 245) == (True, True)


def test_a_heic_is_read_whole_and_not_from_its_preview(files, saved):
    options = {"thumbnails": [1_700], "enc_params": {"preset": "ultrafast"}}
    content = saved(Image.new("L", (1_800, 1_800), "white"), "HEIF", **options)
    page = next(files.pages(content))
    assert (page.shape, page.min() > 245) == ((1_800, 1_800), True)


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("tool", ["jumble", "wordle"])
@pytest.mark.parametrize(
    ("size", "kind", "cause"),
    [
        ((1, 1), "PNG", "was found"),
        ((3_001, 1), "PNG", "was found"),
        ((1, 3_001), "PNG", "was found"),
        ((3, 90_000), "PNG", "was found"),
        ((9_000, 1), "PDF", "was found"),
        ((2_000_000, 16), "PNG", "too thin"),
    ],
)
def test_any_shape_is_refused_in_words(client, saved, tool, size, kind, cause):
    picture = io.BytesIO(saved(Image.new("1", size), kind)), "a"
    reply = client.post(f"/api/{tool}/picture", data={"picture": picture})
    assert (reply.status_code, cause in reply.json["error"]["message"]) == (400, True)


def test_pdfium_opens_and_closes_all_under_its_lock_which_is_free_between_pages(
    files, saved, monkeypatch
):
    calls = []

    def watch(name):
        real = getattr(files.pypdfium2.raw, name)

        def call(*arguments):
            calls.append((name, files._PDFIUM_LOCK.locked()))
            return real(*arguments)

        monkeypatch.setattr(files.pypdfium2.raw, name, call)

    closers = {
        "FPDF_LoadMemDocument64": "FPDF_CloseDocument",
        "FPDF_LoadPage": "FPDF_ClosePage",
        "FPDFBitmap_CreateEx": "FPDFBitmap_Destroy",
    }
    for name in [*closers, *closers.values()]:
        watch(name)
    page = Image.new("L", (50, 5))
    for _ in files.pages(saved(page, "PDF", save_all=True, append_images=[page])):
        assert not files._PDFIUM_LOCK.locked()
        assert all(is_locked for _, is_locked in calls)
        for opener, closer in closers.items():
            assert calls.count((opener, True)) == calls.count((closer, True)) > 0
