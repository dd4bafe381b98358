"""State that no field shows. It carries a hash of the input that it was made for.

So `hint=2` travels as `hint=2~9f3a61c0`, and counts only while that input gives the same hash. A
value that has lapsed stays in the form, and counts again once a slip has been put right. A value
with no hash is new, or was written by hand, and belongs to the input beside it.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from jumblesolver.web.shared.forms import Form, changed

_HASHED = re.compile(r"(.*)~([0-9a-f]{8})", re.DOTALL)


def hash_of(meaning: object) -> str:
    return f"{zlib.crc32(ascii(meaning).encode()):08x}"


class Hidden(NamedTuple):
    """`owners` maps a regex of field names to a function of the form and the regex's groups.

    A field lapses when that function's result changes. So that a harmless edit loses nothing, it
    gives what the input means: its sorted letters, say.

    >>> hidden = Hidden({"hint": lambda form: sorted(form["word"])})
    >>> form = hidden.with_hashes(Form({"word": "team", "hint": "2"}))
    >>> [hidden.in_force(changed(form, {"word": word})).get("hint") for word in ("meat", "meal")]
    ['2', None]
    """

    owners: Mapping[str, Callable[..., object]]

    def values(self, form: Form) -> dict[str, str]:
        filled = (name for name, value in form.items() if value)
        return {k: form[k] for k in filled if any(re.fullmatch(p, k) for p in self.owners)}

    def with_hashes(self, form: Form) -> Form:
        new = {k: value for k, value in self.values(form).items() if not _HASHED.fullmatch(value)}
        return changed(form, {k: f"{value}~{self._hash(form, k)}" for k, value in new.items()})

    def in_force(self, form: Form) -> Form:
        """The form with no hashes, and without the values that have lapsed."""
        return changed(form, dict(self._checked(form)))

    def _checked(self, form: Form) -> Iterator[tuple[str, str | None]]:
        for name, value in self.values(form).items():
            if parts := _HASHED.fullmatch(value):
                yield name, parts[1] if parts[2] == self._hash(form, name) else None

    def _hash(self, form: Form, name: str) -> str:
        matches = ((re.fullmatch(pattern, name), owner) for pattern, owner in self.owners.items())
        return next(hash_of(owner(form, *match.groups())) for match, owner in matches if match)
