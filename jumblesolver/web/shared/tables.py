"""The hidden field `layout`: how to read a table, as a button or an edited cell has set it."""

from urllib.parse import parse_qsl, urlencode

from jumblesolver.web.shared.forms import Form

LAYOUT_FIELDS = "delimiter", "header", "columns", "across"


def table_start(name: str, form: Form) -> object:
    """What a layout belongs to: the table's first line, and any layout that has been typed."""
    first = form.get(name, "").strip().partition("\n")[0].strip()
    return first, [form.get(field, "") for field in LAYOUT_FIELDS]


def layout_of(form: Form) -> dict[str, str | None]:
    chosen = dict(parse_qsl(form.get("layout", "")))
    return {name: chosen.get(name) or form.get(name) or None for name in LAYOUT_FIELDS}


def layout_with(form: Form, **fields: str) -> str:
    """A value for `layout`, with some of its parts changed."""
    return urlencode(dict(parse_qsl(form.get("layout", ""))) | fields)
