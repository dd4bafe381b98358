"""Where the project's files are."""

import gzip
import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the top-level files inside the package; a checkout keeps them beside it.
_TOP = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA = PACKAGE / "data"
TEMPLATES = _TOP / "templates"
STATIC = _TOP / "static"
STOP_WORDS = _TOP / "stopwords.dat"
SYSTEM_WORDS = Path("/usr/share/dict/words")


def cache_folder() -> Path:
    """Where slow results are kept between runs. It may be missing or read-only."""
    return Path(os.environ.get("JUMBLESOLVER_CACHE") or user_cache_path("jumblesolver"))


def read_data(name: str) -> str:
    """The text of a shipped table, unpacked if it is gzipped."""
    content = (DATA / name).read_bytes()
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode()
