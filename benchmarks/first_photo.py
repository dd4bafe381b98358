"""The time from a photo to its punchline, on a server that has just started.

    python benchmarks/first_photo.py PICTURE

The same photo is sent twice, so that the two times differ only by what the first has to load.
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import median

from measure import Client, Stopwatch, server
from photos import photo
from PIL import Image

_RUNS = 5
_AIMING_SECONDS = 4  # From reaching for the camera to sending the photo.


def first_and_second(content: bytes, prepares: bool) -> list[float]:
    clock = Stopwatch()
    with server() as running:
        client = Client(running.port)
        if prepares:
            client.connection.request("POST", "/jumble/picture/prepare")
            with client.connection.getresponse() as reply:
                if reply.status != 204:
                    raise RuntimeError(f"Preparing gave {reply.status}")
        time.sleep(_AIMING_SECONDS)
        for _ in range(2):
            with clock:
                puzzle = client.upload("/api/jumble/picture", "picture", content)["puzzle"]
                client.post("/api/jumble", puzzle)
    return clock.times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    content = photo(Image.open(parser.parse_args().picture), Random(0))
    first_and_second(content, prepares=False)  # To fill the cache on disk.
    for name, prepares in {"prepared": True, "not prepared": False}.items():
        runs = [first_and_second(content, prepares) for _ in range(_RUNS)]
        first, second = map(median, zip(*runs, strict=True))
        print(f"{name}: first {first:.2f} s, second {second:.2f} s, or {first / second:.2f}")


if __name__ == "__main__":
    main()
