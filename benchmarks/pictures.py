"""How often a picture of a puzzle is read whole, and how quickly.

    python benchmarks/pictures.py PICTURES PUZZLES.jsonl

PICTURES is a folder with a truth.jsonl, whose lines each give a `picture`, its `words`, `shape` and
`caption`. The puzzles are drawn. A picture is whole if its scrambles, circles and shape are right.
"""

import argparse
import io
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from drawing import TYPEFACES, Drawing, Typefaces
from measure import Client, Stopwatch, server
from photos import Flaw, cropped, curled, folded, photo, shadowed
from PIL import Image, ImageOps
from rapidfuzz.distance import Levenshtein

from jumblesolver.core.text import tidy
from jumblesolver.jumble.puzzle.shape import letters_of

Truth = dict[str, Any]
Pictures = Iterator[tuple[bytes, Truth]]
Page = tuple[bytes, list[Truth]]

_PHOTOS_EACH = 10
_HEIGHT = 900  # Pixels.
# The second puzzle's size, and how far it is from the first.
_PAIRINGS = {"alike": (1.0, 30), "one at half the size": (0.5, 30), "far apart": (1.0, _HEIGHT)}
_CUTS = 0.03, 0.3  # The least and most of a picture that is cut off.


def lines_of(path: Path) -> list[Truth]:
    return list(map(json.loads, path.read_text("utf-8").splitlines()))


def real(folder: Path) -> Pictures:
    for truth in lines_of(folder / "truth.jsonl"):
        yield (folder / truth["picture"]).read_bytes(), truth


def photographed(pictures: Pictures, each: int) -> Pictures:
    for content, truth in pictures:
        for n in range(each):
            yield photo(Image.open(io.BytesIO(content)), Random(f"{truth['caption']}{n}")), truth


def flawed(pictures: Pictures, flaw: Flaw, seed: str) -> Pictures:
    for content, truth in pictures:
        for n in range(_PHOTOS_EACH):
            chance = Random(f"{truth['caption']}{flaw.__name__}{seed}{n}")
            yield photo(Image.open(io.BytesIO(content)), chance, flaw=flaw), truth


def cut_off(pictures: Pictures, seed: str) -> Pictures:
    """Every other one is a photo, and the rest are cropped."""
    for content, truth in pictures:
        for n in range(_PHOTOS_EACH):
            picture, chance = (
                Image.open(io.BytesIO(content)),
                Random(f"{truth['caption']}{seed}{n}"),
            )
            cut = chance.uniform(*_CUTS)
            yield photo(picture, chance, cut=cut) if n % 2 else cropped(picture, chance, cut), truth


def paired(pictures: Pictures, is_beside: bool, scale: float, gap: int) -> Iterator[Page]:
    """The puzzle with the most scrambles, on one page with each of the others."""
    opened = [(Image.open(io.BytesIO(content)), truth) for content, truth in pictures]
    *others, longest = sorted(opened, key=lambda each: len(each[1]["words"]))
    for n, other in enumerate(others):
        pair = (longest, other) if n % 2 else (other, longest)
        images, truths = [image for image, _ in pair], [truth for _, truth in pair]
        first, second = (
            ImageOps.contain(image.convert("L"), (2 * height, height))
            for image, height in zip(images, (_HEIGHT, round(scale * _HEIGHT)), strict=True)
        )
        x, y = (first.width + gap, 0) if is_beside else (0, first.height + gap)
        size = max(first.width, x + second.width), max(first.height, y + second.height)
        page, file = Image.new("L", size, "white"), io.BytesIO()
        page.paste(first)
        page.paste(second, (x, y))
        page.save(file, "PNG", compress_level=1)
        yield file.getvalue(), truths


def measure_pairs(client: Client, name: str, pages: Iterable[Page]) -> None:
    are_read = []
    for content, truths in pages:
        reply = client.upload("/api/jumble/picture", "picture", content)
        puzzles = [each["puzzle"] for each in (reply, *reply.get("others", ())) if "puzzle" in each]
        are_read.append(len(puzzles) == len(truths) and all(map(is_whole, puzzles, truths)))
    print(f"two on a page, {name}: {sum(are_read)} of {len(are_read)} with both whole", flush=True)


def drawn(puzzles: list[Truth], pen: float, faces: Typefaces | None = None) -> Pictures:
    for truth in puzzles:
        chance, file = Random(truth["caption"]), io.BytesIO()
        drawing = Drawing(truth, chance, faces or chance.choice(TYPEFACES))
        drawing.write_in(pen, "ComicNeue-Regular.otf")
        drawing.image.reduce(chance.choice([1, 2])).save(file, "PNG", compress_level=1)
        yield file.getvalue(), truth


def is_whole(puzzle: Truth, truth: Truth) -> bool:
    words = [{"scramble": w["scramble"], "circles": w["circles"]} for w in truth["words"]]
    return bool(puzzle["words"] == words and puzzle["shape"] == truth["shape"])


def measure(client: Client, name: str, pictures: Iterable[tuple[bytes, Truth]]) -> None:
    counts, clock = Counter[str](), Stopwatch()
    for content, truth in pictures:
        with clock:
            reply = client.upload("/api/jumble/picture", "picture", content)
        puzzle = reply.get("puzzle", {"words": [], "shape": "", "caption": ""})
        caption, whole = tidy(truth["caption"]).upper(), is_whole(puzzle, truth)
        is_doubted = any(d["field"] != "caption" for d in reply.get("doubts", [{"field": ""}]))
        counts.update(all=1, whole=whole, characters=len(caption))
        counts["cut off"] += whole and any(map(_says_cut_off, reply["doubts"]))
        counts["wrong characters"] += Levenshtein.distance(puzzle["caption"].upper(), caption)
        counts["doubted whole" if whole else "doubted wrong"] += is_doubted
        if "answer" in truth:
            counts["first"] += letters_of(truth["answer"]) == _punchline(client, puzzle)
    print(
        f"{name}: {counts['whole']} of {counts['all']} whole, "
        f"{counts['doubted whole']} with a doubt, {counts['cut off']} called cut off; "
        f"{counts['doubted wrong']} of the rest doubted; "
        f"captions {counts['wrong characters'] / counts['characters']:.1%} wrong; "
        f"{counts['first'] or 'no'} known punchlines first; {clock}",
        flush=True,
    )


def wrong_parts(puzzle: Truth, truth: Truth) -> set[str]:
    """A caption is wrong if more than two of its characters are."""
    words = [{"scramble": w["scramble"], "circles": w["circles"]} for w in truth["words"]]
    caption = tidy(truth["caption"]).upper()
    is_wrong = {f"words[{n}]": word not in words for n, word in enumerate(puzzle["words"])} | {
        "words": len(puzzle["words"]) < len(words),
        "shape": puzzle["shape"] != truth["shape"],
        "caption": Levenshtein.distance(puzzle["caption"].upper(), caption) > 2,
    }
    return set(filter(is_wrong.get, is_wrong))


def measure_cuts(client: Client, pictures: Pictures) -> None:
    counts = Counter[str]()
    for content, truth in pictures:
        reply = client.upload("/api/jumble/picture", "picture", content)
        if "puzzle" not in reply:
            counts["refused"] += 1
            continue
        wrong = wrong_parts(reply["puzzle"], truth)
        doubted = {doubt["field"].partition(".")[0] for doubt in reply["doubts"]}
        verdict = "misread" if wrong else "read right"
        counts[verdict] += 1
        counts[f"{verdict} and called cut off"] += any(map(_says_cut_off, reply["doubts"]))
        counts.update({"wrong parts": len(wrong), "wrong parts doubted": len(wrong & doubted)})
    print("cut off:", "; ".join(f"{n} {name}" for name, n in sorted(counts.items())), flush=True)


def _says_cut_off(doubt: Truth) -> bool:
    return "cut off" in doubt["message"]


def _punchline(client: Client, puzzle: Truth) -> str:
    try:
        return letters_of((client.post("/api/jumble", puzzle)["best"] or {"text": ""})["text"])
    except RuntimeError:
        return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--every", type=int, default=17, help="draw only every Nth puzzle")
    parser.add_argument("--seed", default="", help="for other bends, shadows and cuts")
    arguments = parser.parse_args()
    puzzles = lines_of(arguments.puzzles)[:: arguments.every]
    with server() as running:
        client, before = Client(running.port), running.megabytes()
        measure(client, "real", real(arguments.pictures))
        measure(client, "photos of those", photographed(real(arguments.pictures), _PHOTOS_EACH))
        print(f"memory: {before} MB before, {running.peak_megabytes()} MB at the peak", flush=True)
        for flaw in (curled, folded, shadowed):
            measure(client, flaw.__name__, flawed(real(arguments.pictures), flaw, arguments.seed))
        measure_cuts(client, cut_off(real(arguments.pictures), arguments.seed))
        for name, pairing in _PAIRINGS.items():
            ways = (paired(real(arguments.pictures), way, *pairing) for way in (True, False))
            measure_pairs(client, name, chain(*ways))
        for faces in TYPEFACES:
            measure(client, f"drawn in {faces.bold}", drawn(puzzles, 0, faces))
        measure(client, "drawn, with pen", drawn(puzzles, pen=0.5))


if __name__ == "__main__":
    main()
