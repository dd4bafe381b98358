"""Twenty clients on loopback for 30 seconds, a quarter of them sending only heavy requests.

    python benchmarks/load.py

Every reply must equal the one that the same request gets alone.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from measure import Client, Stopwatch, server

CLIENTS, HEAVY_CLIENTS, SECONDS = 20, 5, 30

Request = tuple[str, dict[str, object]]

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
]


def main() -> None:
    with server() as running:
        alone = Client(running.port)
        light, heavy = (
            [(*r, alone.post(f"/api/{r[0]}", r[1])) for r in rs] for rs in (LIGHT, HEAVY)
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
                    reply = client.post(f"/api/{route}", body)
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
