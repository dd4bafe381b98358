"""The time and memory of the heaviest requests that the limits allow. It runs on Linux.

    python benchmarks/worst.py PICTURE

PICTURE is a picture of a Jumble. Each request goes to a fresh server that has loaded its tables.
"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path
from random import Random

from measure import Client, Stopwatch, server
from photos import newsprint
from PIL import Image

_LETTERS = "thequickbrownfoxjumpsoverasleepingdogandthenrunsintothewoods"

Request = dict[str, object] | bytes

JUMBLES: dict[str, Request] = {
    "60 letters, 5 5 5, spare": {"letters": _LETTERS, "shape": "5 5 5", "spare": True, "effort": 3},
    "60 common letters, the same": {
        "letters": "etaoinshrd" * 6, "shape": "5 5 5", "spare": True, "effort": 3,
    },
    "30 letters, five unknown, any words": {"letters": _LETTERS[-25:] + "?" * 5, "shape": "*"},
    "60 letters, any words": {"letters": _LETTERS, "shape": "*", "effort": 3},
    "60 unknown letters, any words": {"letters": "?" * 60, "shape": "*", "effort": 3},
    "30 letters in 8 words": {"letters": _LETTERS[-30:], "shape": "4 3 4 4 3 2 3 7", "effort": 3},
    "60 letters in 20 words": {"letters": _LETTERS, "shape": "3 " * 20, "effort": 3},
    "the last page of 20 letters": {
        "letters": _LETTERS[-20:], "shape": "4 3 4 4 5", "offset": 99_000, "limit": 1_000,
    },
}  # fmt: skip


def pictures(puzzle: Image.Image) -> Iterator[tuple[str, bytes]]:
    def saved(image: Image.Image, kind: str, **options: object) -> bytes:
        image.save(file := io.BytesIO(), kind, **options)
        return file.getvalue()

    first, second = (newsprint((1700, 2200), Random(seed)) for seed in (1, 2))
    yield "page 3 of a PDF", saved(first, "PDF", save_all=True, append_images=[second, puzzle])
    zoom = (99e6 / puzzle.width / puzzle.height) ** 0.5
    vast = puzzle.resize((int(puzzle.width * zoom), int(puzzle.height * zoom)), 0)
    yield "99 megapixels, JPEG", saved(vast, "JPEG")
    yield (
        "99 megapixels, PNG with transparency",
        saved(vast.convert("RGBA"), "PNG", compress_level=1),
    )


def measure(name: str, request: Request, warm_up: bytes) -> None:
    with server() as running:
        client, clock = Client(running.port), Stopwatch()
        client.post("/api/jumble", {"letters": "teamster", "shape": '"4" 4'})
        if isinstance(request, bytes):
            client.upload("/api/jumble/picture", "picture", warm_up)
        running.reset_peak()
        before = running.megabytes()
        with clock:
            if isinstance(request, bytes):
                reply = client.upload("/api/jumble/picture", "picture", request)
            else:
                reply = client.post("/api/jumble", request)
        said = reply.get("error", {}).get("message") or " ".join(reply.get("messages", []))
        added = running.peak_megabytes() - before
        print(f"{name}: {clock.times[0]:.1f} s, {added} MB more. {said[:40]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    picture = parser.parse_args().picture
    requests: dict[str, Request] = JUMBLES | dict(pictures(Image.open(picture).convert("RGB")))
    for name, request in requests.items():
        measure(name, request, picture.read_bytes())


if __name__ == "__main__":
    main()
