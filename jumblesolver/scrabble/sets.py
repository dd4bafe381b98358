"""The shipped tile sets."""

import tomllib
from collections.abc import Mapping

from jumblesolver.core.library import Library
from jumblesolver.core.paths import read_data
from jumblesolver.scrabble.tiles import BLANK, Rules, Tile, TileSet

_ONE_SOURCE = "These values rest on one source only."


def tile_sets(library: Library) -> dict[str, TileSet]:
    """By code. An edition such as `de-x-old` follows the rules of its language."""
    rules = {code: Rules(**r) for code, r in tomllib.loads(read_data("folding.toml")).items()}
    return {
        code: TileSet(
            code=code,
            language=entry["language"],
            tiles=_tiles(entry["tiles"]),
            rules=rules.get(code) or rules.get(code.partition("-x-")[0], Rules()),
            edition=entry["edition"],
            note=_ONE_SOURCE if entry.get("one_source") else entry.get("note", ""),
        )
        for code, entry in tomllib.loads(read_data("tiles.toml")).items()
    }


def sets_by_name(library: Library) -> dict[str, TileSet]:
    """By code and by language, in lower case. A language stands for its first edition."""
    sets = list(library.get(tile_sets).values())
    return {name.lower(): each for each in reversed(sets) for name in (each.code, each.language)}


def _tiles(by_points: Mapping[str, str]) -> dict[str, Tile]:
    tiles = {}
    for points, items in by_points.items():
        for item in items.split():
            name, _, count = item.partition("×")
            tiles[name] = Tile(int(points), int(count) if count else None)
    return tiles


def pasted_set(tiles: Mapping[str, Tile], library: Library) -> TileSet:
    """A user's own tiles. If a shipped set has the same ones, its folding rules apply."""
    names = tiles.keys() - {BLANK}
    for known in library.get(tile_sets).values():
        if known.tiles.keys() - {BLANK} == names:
            return TileSet("rubric", "Your tiles", tiles, known.rules)
    keep_case = len({name.upper() for name in names}) < len(names)
    if not keep_case:
        tiles = {n if n == "ß" else n.upper(): tile for n, tile in tiles.items()}
    # Upper-casing would lose these two letters, so they are spelled out where they have tiles.
    replace = {typed: tile for typed, tile in (("i", "İ"), ("ß", "ß")) if tile in tiles}
    return TileSet("rubric", "Your tiles", tiles, Rules(replace, drop=["all"], keep_case=keep_case))
