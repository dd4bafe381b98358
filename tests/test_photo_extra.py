"""Where the photo extra installs, and what is said where it cannot."""

import platform
import sys
import tomllib
from itertools import product
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from jumblesolver import imaging

PYPROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
COMPUTERS = [
    ("Linux", "linux", "x86_64"),
    ("Linux", "linux", "aarch64"),
    ("Windows", "win32", "AMD64"),
    ("Windows", "win32", "ARM64"),
    ("Darwin", "darwin", "x86_64"),
    ("Darwin", "darwin", "arm64"),
]


def test_the_markers_agree_with_the_advice():
    for (system, name, machine), minor, line in product(COMPUTERS, range(11, 17), EXTRAS["photo"]):
        newest = imaging.newest_python(system, machine, "24.0.0")
        where = {"sys_platform": name, "platform_machine": machine, "python_version": f"3.{minor}"}
        has_wheels = newest is not None and (3, minor) <= newest
        assert Requirement(line).marker.evaluate(where) == has_wheels, (where, line)


@pytest.mark.parametrize(
    ("computer", "minor", "begins"),
    [
        (("Linux", "x86_64", "6.1.0-amd64"), 14, ""),
        (("Windows", "AMD64", "11"), 15, "To read pictures, get Python 3.13"),
        (("Windows", "ARM64", "11"), 13, "Pictures cannot be read on Windows on ARM"),
        (("Darwin", "arm64", "23.6.0"), 14, ""),
        (("Darwin", "x86_64", "23.6.0"), 14, "To read pictures, get Python 3.13"),
        (("Darwin", "arm64", "22.6.0"), 14, "To read pictures, get Python 3.13"),  # macOS 13.
        (("Darwin", "arm64", "21.6.0"), 13, "To read pictures, get Python 3.12"),  # macOS 12.
        (("Darwin", "x86_64", "21.6.0"), 12, ""),
    ],
)
def test_the_advice_names_a_python_that_helps(monkeypatch, computer, minor, begins):
    with monkeypatch.context() as patch:
        for name, value in zip(("system", "machine", "release"), computer, strict=True):
            patch.setattr(platform, name, value.__str__)
        patch.setattr(sys, "version_info", (3, minor, 1))
        advice = imaging.why_not_installable()
    assert advice.startswith(begins) if begins else advice == ""
