"""How to read a table, as a button or an edited cell has set it.

A hidden field holds those fields of the request, written as a query.
"""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from jumblesolver.core.requests import fields_of
from jumblesolver.tables.layout import WithTable
from jumblesolver.web.shared.forms import Form


def table_start(name: str, form: Form) -> object:
    """What a layout belongs to: the table's first line, and any layout that has been typed."""
    return first_line(name, form), [form.get(field, "") for field in fields_of(WithTable)]


def first_line(name: str, form: Form) -> str:
    return form.get(name, "").strip().partition("\n")[0].strip()


def layout_in(form: Form, holder: str = "layout") -> dict[str, str]:
    return dict(parse_qsl(form.get(holder, "")))


def layout_with(form: Form, fields: Mapping[str, object], holder: str = "layout") -> dict[str, str]:
    """The hidden field, with some of its parts changed."""
    return {holder: urlencode({**layout_in(form, holder), **fields})}
