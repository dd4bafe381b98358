import errno
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from jumblesolver.core import cache
from jumblesolver.core.cache import CacheEntry

ARRAYS = {"odd": np.arange(3, dtype="u1"), "square": np.eye(3), "none": np.zeros((0, 2), "i4")}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def get(*inputs, **options):
    """Whether the entry had to be built. Either way, it must come back whole."""
    builds = []
    arrays = CacheEntry("test", *inputs, **options).get(lambda: builds.append(1) or ARRAYS)
    np.testing.assert_equal(dict(arrays), ARRAYS)
    return bool(builds)


def test_an_entry_is_built_once_and_then_mapped():
    assert [get("a"), get("a"), get("b")] == [True, False, True]
    assert not CacheEntry("test", "a").read()["square"].flags.writeable


def test_a_file_counts_by_its_contents_and_not_its_name(file_of):
    assert [get(file_of(text)) for text in ("cat", "cat", "dog")] == [True, False, True]


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:2], lambda b: b[:-1], lambda b: b[:-9] + b"x" + b[-8:]],
    ids=["empty", "no header", "cut short", "one byte changed"],
)
def test_a_damaged_entry_is_built_again(damage):
    CacheEntry("test").write(ARRAYS)
    path = CacheEntry("test").path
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
    for age, name in enumerate("ab"):
        get(name, keep=2)
        os.utime(CacheEntry("test", name).path, (age, age))
    assert [get(name, keep=2) for name in "acab"] == [False, True, False, True]


def test_a_new_version_removes_old_tables_but_not_the_phones_key(folder, monkeypatch):
    get()
    for name in ("phone-key", "opener-abc.json", "tables/stale.partial"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    monkeypatch.setattr(cache, "_code_version", lambda: "newer")
    assert get()
    left = {path.name for path in folder.rglob("*") if path.is_file()}
    assert left == {"phone-key", CacheEntry("test").path.name}
