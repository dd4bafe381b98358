"""The time and memory of the heaviest requests that the limits allow. It runs on Linux.

    python benchmarks/worst.py PICTURE

PICTURE is a picture of a Jumble. Each request goes to a fresh server that has loaded its tables,
and any model that the request needs.
"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from measure import Client, Stopwatch, server
from photos import newsprint
from PIL import Image

_LETTERS = "thequickbrownfoxjumpsoverasleepingdogandthenrunsintothewoods"

_SPELLING_LIST = (
    "because friend school people would could their there laugh enough through thought caught "
    "taught bought brought island answer listen often"
)
_LONG_ANSWER = "A JOURNEY OF A THOUSAND MILES BEGINS WITH A SINGLE STEP"

Body = dict[str, object]
Request = tuple[str, Body | bytes | None]  # An address, and the JSON or picture to post to it.

JUMBLES: dict[str, Body] = {
    "60 letters, 5 5 5, spare": {"letters": _LETTERS, "shape": "5 5 5", "spare": True, "effort": 3},
    "60 common letters, the same": {
        "letters": "etaoinshrd" * 6, "shape": "5 5 5", "spare": True, "effort": 3,
    },
    "30 letters, five unknown, any words": {"letters": _LETTERS[-25:] + "?" * 5, "shape": "*"},
    "60 letters, any words": {"letters": _LETTERS, "shape": "*", "effort": 3},
    "60 unknown letters, any words": {"letters": "?" * 60, "shape": "*", "effort": 3},
    "60 unknown places, with six small words kept": {
        "known": "?" * 60, "shape": "*", "keep": "a an of to in it", "effort": 3,
    },
    "30 letters in 8 words": {"letters": _LETTERS[-30:], "shape": "4 3 4 4 3 2 3 7", "effort": 3},
    "60 letters in 20 words": {"letters": _LETTERS, "shape": "3 " * 20, "effort": 3},
    "the last page of 20 letters": {
        "letters": _LETTERS[-20:], "shape": "4 3 4 4 5", "offset": 99_000, "limit": 1_000,
    },
    "a caption of 500 emoji": {"letters": "coasting", "shape": "4 4", "caption": "🐧" * 500},
}  # fmt: skip
TEXTS: dict[str, Body] = {
    "the 1,000th reading of 2,000 digits": {
        "text": "12" * 1_000, "alphabet": "a1z26", "offset": 999, "limit": 1,
    },
    "the first 1,000 parses of them": {"text": "12" * 1_000, "alphabet": "a1z26", "limit": 1_000},
    "the 100,000th reading of 20 digits": {
        "text": "1" * 20, "substitutions": {"1": ["A", "B"], "11": "K"}, "offset": 99_999,
    },
    "a million digits": {"text": "12" * 500_000, "alphabet": "a1z26"},
    "a million letters to crack": {"text": _LETTERS * 16_666, "crack": True},
}  # fmt: skip
_SHEETS = {"answer": _LONG_ANSWER, "words": _SPELLING_LIST, "level": "children", "versions": 40}
OTHERS: dict[str, Request] = {
    "40 versions of a long answer, with a list": (f"/jumble/make/print?{urlencode(_SHEETS)}", None),
    "a million letters to score": ("/api/scrabble", {"text": "a " * 500_000}),
    "10,000 scrambles": ("/api/jumble/column", {"text": "aemt?\n" * 10_000}),
    "16 MB of empty objects": ("/api/scrabble", {"text": "a", "junk": [{}] * 3_900_000}),
}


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


def send(client: Client, address: str, body: Body | bytes | None) -> str:
    """What the reply has to say."""
    if body is None:
        client.get(address)
        return ""
    if isinstance(body, bytes):
        reply = client.upload(address, "picture", body)
    else:
        try:
            reply = client.post(address, body)
        except RuntimeError as refusal:
            return str(refusal)
    return reply.get("error", {}).get("message") or " ".join(reply.get("messages", []))


def measure(name: str, request: Request, picture: bytes) -> None:
    with server() as running:
        client, clock = Client(running.port), Stopwatch()
        client.post("/api/jumble", {"letters": "teamster", "shape": '"4" 4'})
        address, body = request
        if isinstance(body, bytes):
            send(client, address, picture)
        elif body and "caption" in body:
            send(client, address, body | {"caption": "A short one"})
        running.reset_peak()
        before = running.megabytes()
        with clock:
            said = send(client, address, body)
        added = running.peak_megabytes() - before
        print(f"{name}: {clock.times[0]:.1f} s, {added} MB more. {said[:40]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    picture = parser.parse_args().picture
    files = pictures(Image.open(picture).convert("RGB"))
    requests: dict[str, Request] = {
        **{name: ("/api/jumble", body) for name, body in JUMBLES.items()},
        **{name: ("/api/tokenize", body) for name, body in TEXTS.items()},
        **OTHERS,
        **{name: ("/api/jumble/picture", file) for name, file in files},
    }
    for name, request in requests.items():
        measure(name, request, picture.read_bytes())


if __name__ == "__main__":
    main()
