import errno
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from jumblesolver.core import cache, paths, sources
from jumblesolver.core.cache import CacheEntry

BUILDER = "jumblesolver.builder"
ARRAYS = {"odd": np.arange(3, dtype="u1"), "square": np.eye(3), "none": np.zeros((0, 2), "i4")}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def get(*inputs, **options):
    """Whether the entry had to be built. Either way, it must come back whole."""
    builds = []
    arrays = CacheEntry(BUILDER, "test", *inputs, **options).get(lambda: builds.append(1) or ARRAYS)
    np.testing.assert_equal(dict(arrays), ARRAYS)
    return bool(builds)


def test_an_entry_is_built_once_and_then_mapped():
    assert [get("a"), get("a"), get("b")] == [True, False, True]
    assert not CacheEntry(BUILDER, "test", "a").read()["square"].flags.writeable


def test_a_file_counts_by_its_contents_and_not_its_name(file_of):
    assert [get(file_of(text)) for text in ("cat", "cat", "dog")] == [True, False, True]


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:2], lambda b: b[:-1], lambda b: b[:-9] + b"x" + b[-8:]],
    ids=["empty", "no header", "cut short", "one byte changed"],
)
def test_a_damaged_entry_is_built_again(damage):
    CacheEntry(BUILDER, "test").write(ARRAYS)
    path = CacheEntry(BUILDER, "test").path
    path.write_bytes(damage(path.read_bytes()))
    assert [get(), get()] == [True, False]


def test_a_folder_that_cannot_be_made_only_costs_time(folder):
    folder.write_text("A file stands where the folder should be.")
    assert [get(), get()] == [True, True]


def test_a_full_disk_leaves_nothing_behind(folder, monkeypatch):
    def fill(arrays, file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(cache, "_pack", fill)
    assert (get(), list((folder / "tables").iterdir())) == (True, [])


def test_many_may_build_at_once(folder):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(get, ["same"] * 32))
    assert (len(list((folder / "tables").iterdir())), get("same")) == (1, False)


def test_the_least_recently_used_entries_go():
    for used, name in enumerate("ab", int(time.time()) - 60):
        get(name, keep=2)
        os.utime(CacheEntry(BUILDER, "test", name).path, (used, used))
    assert [get(name, keep=2) for name in "acab"] == [False, True, False, True]


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Writes a module of a package that stands in for ours."""

    def write(name, source):
        (tmp_path / "package" / f"{name}.py").write_text(source)
        sources._code_of.cache_clear()

    (tmp_path / "package").mkdir()
    monkeypatch.setattr(paths, "PACKAGE", tmp_path / "package")
    write("builder", "from jumblesolver.near import (\n    size,\n)\nmark = '#a'")
    write("near", "def size():\n    from jumblesolver import far")
    write("far", "SIZE = 1")
    yield write
    sources._code_of.cache_clear()


@pytest.mark.parametrize(
    ("module", "source", "is_built_again"),
    [
        ("far", "SIZE = 2", True),
        ("builder", "from jumblesolver.near import (\n    size,\n)\nmark = '#b'", True),
        ("far", "# It's a comment.\n\nSIZE = 1  # So is this.\n", False),
        ("unrelated", "SIZE = 2", False),
    ],
)
def test_only_the_code_that_builds_an_entry_outdates_it(edit, module, source, is_built_again):
    get()
    edit(module, source)
    assert get() is is_built_again


def test_two_versions_keep_each_others_entries(edit):
    built = []
    for size in (1, 2, 1, 2):
        edit("far", f"SIZE = {size}")
        built.append(get())
    assert built == [True, True, False, False]


def test_the_package_imports_itself_only_in_the_way_that_is_followed():
    other_ways = re.compile(r"(?m)^\s*(import jumblesolver|from \.)")
    files = paths.PACKAGE.rglob("*.py")
    assert [file for file in files if other_ways.search(file.read_text("utf-8"))] == []


def left_after(action, folder, ages):
    for name, days in ages.items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * 24 * 3_600,) * 2)
    cache._remove_abandoned_files.cache_clear()
    action()
    return [name for name in ages if (folder / name).exists()]


def test_a_killed_builds_file_goes_though_nothing_more_is_built(folder):
    get()
    ages = {"tables/killed.partial": 1, "tables/growing.partial": 0}
    assert left_after(get, folder, ages) == ["tables/growing.partial"]


def test_what_has_long_been_unused_goes_but_not_the_phones_key(folder):
    get()
    ages = {"phone-key": 400, "tables/unused.arrays": 400, "tables/used.arrays": 7}
    assert left_after(lambda: get("new"), folder, ages) == ["phone-key", "tables/used.arrays"]
