"""A page's form, and the address that holds it."""

from collections.abc import Mapping
from typing import TypeVar, cast
from urllib.parse import urlencode

from flask import request
from werkzeug.datastructures import MultiDict

from jumblesolver.core.requests import checked, fields_of
from jumblesolver.core.text import whole_number

Form = MultiDict[str, str]
R = TypeVar("R")


def sent_form() -> Form:
    return MultiDict(request.form if request.method == "POST" else request.args)


def changed(form: Form, fields: Mapping[str, object]) -> Form:
    """A copy with some fields set. A list gives a field several values, and None removes it.

    >>> query(changed(Form({"a": "1", "b": "2"}), {"a": None, "size": [4, 5]}))
    'b=2&size=4&size=5'
    """
    lists = dict(form.lists())
    for name, value in fields.items():
        values = value if isinstance(value, list) else [value]
        lists[name] = [str(each) for each in values if each is not None]
    return Form(lists)


def last_values(form: Form, lists: tuple[str, ...] = ()) -> Form:
    """Keep each field's last value, so that a button overrides its namesake.

    Fields whose names begin with one of `lists` keep all their values.
    """
    return Form({k: values if k.startswith(lists) else values[-1] for k, values in form.lists()})


def request_of(declaration: type[R], form: Form, **own: object) -> R:
    """Each field has the control of the same name, unless the page gives its `own` value."""
    sent = {
        name: name in form if field.is_flag else form.get(name) or None
        for name, field in fields_of(cast(type, declaration)).items()
    }
    return checked(declaration, sent | own)


def number(form: Form, name: str, default: int, least: int, most: int) -> int:
    """A count that only arranges the page. A bad one is clamped or ignored, never refused."""
    given = whole_number(form.get(name, ""))
    return default if given is None else min(max(given, least), most)


def query(form: Form) -> str:
    """Empty fields are left out, unless one keeps the place of a later namesake."""
    pairs = form.lists()
    return urlencode(
        [(k, v) for k, values in pairs for n, v in enumerate(values) if any(values[n:])]
    )


def address(path: str, form: Form) -> str:
    return f"{path}?{query(form)}".removesuffix("?")


def link(form: Form, **fields: object) -> str:
    """This page, with some fields changed. A change goes back to the start of the list."""
    return address(request.path, changed(form, {"offset": None} | fields))
