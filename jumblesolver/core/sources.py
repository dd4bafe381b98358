"""The code that a module of this package depends on, which tells a cache when to build again.

It is read with regular expressions, since parsing it would add a tenth of a second to every start.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jumblesolver.core import paths

_STRING_OR_COMMENT = re.compile(
    r'''(""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#[^\n]*''', re.S
)
_IMPORT = re.compile(r"from (jumblesolver[\w.]*) import (\([^)]*|.*)")


def code_behind(module: str) -> list[str]:
    """The code of a module, and of all that it imports from this package, however indirectly."""
    found, waiting = {}, [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = _code_of(name)
            waiting += _imports(found[name])
    return [code for _, code in sorted(found.items()) if code]


def without_comments(source: str) -> str:
    """
    >>> without_comments('# Why.\\n\\nsign = "#"  # How.\\n')
    'sign = "#"'
    """
    lines = _STRING_OR_COMMENT.sub(r"\1", source).splitlines()
    return "\n".join(line.rstrip() for line in lines if line.strip())


def _imports(code: str) -> Iterator[str]:
    """Each name that might be a module.

    >>> list(_imports("from jumblesolver.core import limits, paths"))
    ['jumblesolver.core', 'jumblesolver.core.limits', 'jumblesolver.core.paths']
    """
    for package, names in _IMPORT.findall(code):
        yield package
        yield from (f"{package}.{name}" for name in re.findall(r"\b[a-z]\w*", names))


@cache
def _code_of(module: str) -> str:
    """Nothing, if there is no such module."""
    path = Path(paths.PACKAGE, *module.split(".")[1:])
    for file in (path.with_suffix(".py"), path / "__init__.py"):
        if file.is_file():
            return without_comments(file.read_text("utf-8"))
    return ""
