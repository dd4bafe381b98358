"""What a button does to its form.

A button's name is that of its action, and its value is the action's argument. An action does not
touch the form, but gives a `Change`. So `pages` can make every one the same way, and undo it.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode

from jumblesolver.web.shared.forms import Form, changed
from jumblesolver.web.shared.modes import MODES


class Change(NamedTuple):
    name: str  # It follows the word "Undo".
    fields: Mapping[str, object]
    is_whole: bool = False  # Whether the fields are a new puzzle, which keeps only the modes.

    def made_to(self, form: Form) -> Form:
        if self.is_whole:
            form = Form({name: form[name] for name in MODES if name in form})
        return changed(changed(form, {"offset": None}), self.fields)


Action = Callable[[Form, str], Change]


def written(name: str, fields: Mapping[str, object]) -> str:
    """A change as the value of a `change` or `replace` button.

    >>> _change(Form(), written("the repair", {"word1": "TEAM", "circles1": [1, 2]}))[:2]
    ('the repair', {'word1': ['TEAM'], 'circles1': ['1', '2']})
    """
    return urlencode({"did": name, **{k: value or "" for k, value in fields.items()}}, doseq=True)


def _change(form: Form, value: str) -> Change:
    sent = parse_qs(value, keep_blank_values=True)
    name, *_ = sent.pop("did", ["the change"])
    return Change(name, {field: values if any(values) else None for field, values in sent.items()})


def _replace(form: Form, value: str) -> Change:
    return _change(form, value)._replace(is_whole=True)


EVERY_PAGE: dict[str, Action] = {"change": _change, "replace": _replace}
