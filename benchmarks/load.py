"""Twenty clients on loopback for 30 seconds, a quarter of them sending only heavy requests.

    python benchmarks/load.py PICTURE SCREENSHOT

The files show a Jumble and a Wordle. Each is uploaded as it is, and as a PDF.
Every reply must equal the one that the same request gets alone.
"""

import argparse
import io
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from measure import Client, Stopwatch, server
from PIL import Image

CLIENTS, HEAVY_CLIENTS, SECONDS = 20, 5, 30

Request = tuple[str, dict[str, object] | bytes]

LIGHT: list[Request] = [
    ("jumble", {"letters": "feetcold", "shape": "4 4"}),
    ("wordle", {"guesses": [{"word": "error", "marks": "GBBBG"}]}),
    ("ipa", {"guesses": [{"sounds": "ɹ aɪ d", "marks": "GGB"}]}),
    ("scrabble", {"text": "gyönyörű", "language": "hu"}),
    ("tokenize", {"text": "85121215231518124", "alphabet": "a1z26"}),
]
HEAVY: list[Request] = [
    ("jumble", {"letters": "timeandtidewaitfornomanoratall", "shape": "4 3 4 4 3 2 3 7"}),
    ("jumble", {"letters": "purrfectstorm", "shape": '"4-4" 5', "caption": "It rained cats in a"}),
    ("wordle", {"guesses": [{"word": "jazzily", "marks": "BBBBBBB"}]}),
    ("scrabble", {"text": "\n".join(f"quiz{'e' * (n % 9)}" for n in range(20_000))}),
    ("tokenize", {"text": "8512121523" * 20_000, "alphabet": "a1z26"}),
    ("tokenize", {"text": "ZIT JXOEA WKGVF YGB PXDHL GCTK ZIT SQMN RGU", "crack": True}),
]


def uploads(route: str, picture: Path) -> list[Request]:
    Image.open(picture).convert("RGB").save(pdf := io.BytesIO(), "PDF")
    return [(route, picture.read_bytes()), (route, pdf.getvalue())]


def send(client: Client, route: str, body: dict[str, object] | bytes) -> object:
    if isinstance(body, bytes):
        return client.upload(f"/api/{route}", "picture", body)
    return client.post(f"/api/{route}", body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("screenshot", type=Path)
    given = parser.parse_args()
    files = uploads("jumble/picture", given.picture) + uploads("wordle/picture", given.screenshot)
    with server() as running:
        alone = Client(running.port)
        light, heavy = (
            [(*request, send(alone, *request)) for request in requests]
            for requests in (LIGHT, files + HEAVY)
        )
        peak = before = running.megabytes()
        deadline = time.monotonic() + SECONDS

        def work(number: int) -> list[float]:
            client, clock = Client(running.port), Stopwatch()
            requests = islice(cycle(heavy if number < HEAVY_CLIENTS else light), number, None)
            for route, body, expected in requests:
                if time.monotonic() > deadline:
                    break
                with clock:
                    reply = send(client, route, body)
                assert reply == expected, route
            return clock.times

        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(work, number) for number in range(CLIENTS)]
            while not all(client.done() for client in clients):
                peak = max(peak, running.megabytes())
                time.sleep(0.05)
        for name, group in ("heavy", clients[:HEAVY_CLIENTS]), ("light", clients[HEAVY_CLIENTS:]):
            clock = Stopwatch()
            clock.times = [taken for client in group for taken in client.result()]
            print(f"{len(clock.times)} {name} requests, all as when alone: {clock}")
        print(f"memory: {before} MB with everything loaded, {peak} MB at the peak")


if __name__ == "__main__":
    main()
