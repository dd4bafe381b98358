import errno
import gc
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from jumblesolver.core import cache
from jumblesolver.core.cache import CacheEntry

KEY = "0123456789abcdef"
ARRAYS = {
    "odd": np.arange(3, dtype="u1"),
    "part/text": np.array([b"cat", b"horse"]),
    "transposed": np.arange(6.0).reshape(2, 3).T,
    "none": np.zeros((0, 2), "i4"),
    "one": np.array([7], "i2"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def entry(*inputs, format_number=1, **options):
    return CacheEntry("test", *inputs, format_number=format_number, **options)


def get(*inputs, **options):
    """Whether the table had to be built. Either way, it must come back whole."""
    builds = []
    arrays = entry(*inputs, **options).get(lambda: builds.append(1) or ARRAYS)
    assert arrays.keys() == ARRAYS.keys()
    for name, array in ARRAYS.items():
        np.testing.assert_array_equal(arrays[name], array, strict=True)
    return bool(builds)


def test_a_table_is_built_once():
    assert [get("a"), get("a"), get("b")] == [True, False, True]


def test_arrays_come_back_mapped_and_quick_to_index():
    for array in entry().get(lambda: ARRAYS).values():
        assert type(array) is np.ndarray
        assert (array.flags.writeable, array.flags.aligned) == (False, True)


def test_a_file_counts_by_its_contents_and_not_its_name(file_of):
    assert [get(file_of(text)) for text in ("cat", "cat", "dog")] == [True, False, True]


def test_each_format_has_its_own_table_and_leaves_the_others():
    assert [get(format_number=number) for number in (1, 2, 1, 2)] == [True, True, False, False]


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:2], lambda b: b[:-1], lambda b: b[:-9] + b"x" + b[-8:]],
    ids=["empty", "no header", "cut short", "one byte changed"],
)
def test_a_damaged_table_is_built_again(folder, damage):
    entry().write(ARRAYS)
    (path,) = folder.rglob("*.npy")
    path.write_bytes(damage(path.read_bytes()))
    assert [get(), get()] == [True, False]


def test_no_byte_can_change_unnoticed(folder):
    entry().write(ARRAYS)
    (path,) = folder.rglob("*.npy")
    sound = path.read_bytes()
    for place, byte in enumerate(sound):
        path.write_bytes(sound[:place] + bytes([byte ^ 1]) + sound[place + 1 :])
        assert entry().read() is None


def test_a_folder_that_cannot_be_made_only_costs_time(folder):
    folder.write_text("A file stands where the folder should be.")
    assert [get(), get()] == [True, True]


def test_a_read_only_folder_is_read(monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    get("a")
    monkeypatch.setattr(os, "utime", refuse)
    monkeypatch.setattr(cache, "_save", refuse)
    assert [get("a"), get("b"), get("b")] == [False, True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a mapped file.")
def test_the_folder_may_be_deleted_while_a_table_is_in_use(folder):
    arrays = entry().get(lambda: ARRAYS)
    shutil.rmtree(folder)
    assert (arrays["odd"].tolist(), get(), get()) == ([0, 1, 2], True, False)


def test_a_full_disk_leaves_nothing_behind(folder, monkeypatch):
    def fill(path, arrays):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(cache, "_save", fill)
    assert (get(), list((folder / "tables").iterdir())) == (True, [])


def test_many_may_build_at_once(folder):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(get, ["same"] * 32))
    assert (len(list((folder / "tables").iterdir())), get("same")) == (1, False)


def test_many_may_read_a_table_of_many_arrays_at_once():
    def switch_threads(phase, details):
        time.sleep(0)

    entry().write({str(number): np.arange(3) for number in range(1_000)})
    gc.callbacks.append(switch_threads)  # As any finalizer may, in the middle of a header.
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(lambda _: len(entry().read()), range(16))) == {1_000}
    finally:
        gc.callbacks.remove(switch_threads)


def test_the_least_recently_used_tables_go(folder):
    for used, name in enumerate("ab", int(time.time()) - 60):
        get(name, keep=2)
        (path,) = folder.rglob(f"*{entry(name).key}*")
        os.utime(path, (used, used))
    assert [get(name, keep=2) for name in "acab"] == [False, True, False, True]


def left_after(action, folder, ages):
    for name, days in ages.items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * 24 * 3_600,) * 2)
    action()
    return [name for name in ages if (folder / name).exists()]


def test_a_killed_builds_file_goes_though_nothing_more_is_built(folder):
    get()
    killed, growing = (f"tables/{digit * 16}.partial" for digit in "12")
    assert left_after(get, folder, {killed: 1, growing: 0}) == [growing]


def test_what_has_long_been_unused_goes_but_no_file_that_is_no_table(folder):
    get()
    kept = {"phone-key": 400, "tables/my-table.csv": 400, f"tables/used.{KEY}.arrays": 7}
    ages = kept | {f"tables/unused.{KEY}.arrays": 400}
    assert left_after(lambda: get("new"), folder, ages) == list(kept)


def test_an_unused_table_of_any_format_goes_though_nothing_more_is_built(folder):
    get()
    first, second, third = (f"tables/test.{KEY}.{end}" for end in ("table", "89.npy", "ab.npy"))
    assert left_after(get, folder, {first: 91, second: 91, third: 89}) == [third]
