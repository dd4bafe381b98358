"""Rebuild the names of the Pokémon in each generation, and copy their source's licence.

npm pack pokemon@3.3.1
python scripts/build_pokemon.py pokemon-3.3.1.tgz
"""

import json
import sys
import tarfile
from itertools import pairwise

from jumblesolver.core.paths import DATA
from jumblesolver.core.text import tidy

FIRST_NUMBERS = 1, 152, 252, 387, 494, 650, 722, 810, 906  # In the National Pokédex.


def main() -> None:
    with tarfile.open(sys.argv[1]) as package:
        files = map(package.extractfile, ("package/data/en.json", "package/license"))
        listed, licence = (file.read().decode() for file in files if file)
    names, lines = json.loads(listed), []
    for generation, (first, stop) in enumerate(pairwise([*FIRST_NUMBERS, len(names) + 1]), 1):
        lines += [f"# Generation {generation}", *map(tidy, names[first - 1 : stop - 1])]
    (DATA / "pokemon.txt").write_text("\n".join([*lines, ""]), "utf-8")
    (DATA / "licences/pokemon.txt").write_text(licence, "utf-8")


if __name__ == "__main__":
    main()
