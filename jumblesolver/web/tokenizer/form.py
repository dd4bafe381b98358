"""The tokenizer's form: the request that it stands for, its table, and its buttons."""

from functools import partial

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.cipher import PASS, SKIP
from jumblesolver.ciphers.cracking import BACKWARDS
from jumblesolver.ciphers.request import AUTO, is_auto, read_alphabet, read_own_table
from jumblesolver.ciphers.solver import solve
from jumblesolver.ciphers.table import FILLS, TokenTable, as_view, with_outputs
from jumblesolver.core.fields import Fields
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.pages import Page
from jumblesolver.web.shared.replies import library
from jumblesolver.web.shared.tables import layout_of, layout_with, table_start

_FLAGS = "case_sensitive", "reverse", "cut_groups", "crack"
_KEY_LAYOUT = {"delimiter": "tab", "header": "yes", "columns": "1, 2", "across": "no"}


def fields_of(form: Form, **more: str) -> Fields:
    return Fields(
        {
            **{name: form.get(name) or None for name in ("text", "symbols", "unknown", "offset")},
            **{name: name in form for name in _FLAGS},
            **_tokens(form),
            "ignore": form.get("ignore", "") + (" " if "ignore_spaces" in form else ""),
            "separator": form.get("separator") or "auto",
            **more,
        }
    )


def _tokens(form: Form) -> dict[str, str | None]:
    """With no tokens of the user's, the letters corrected in a cracked key are the table."""
    if form.get("alphabet"):
        return {"alphabet": form["alphabet"]}
    if form.get("table", "").strip():
        return {"table": form["table"], **layout_of(form)}
    if "crack" in form and form.get("corrections"):
        return {"table": form["corrections"], **_KEY_LAYOUT}
    return {"alphabet": AUTO}


def table_of(form: Form, key: dict[str, str] | None = None) -> TokenTable | None:
    """The table to show. It has a row for every token of a `key`."""
    fields, table = fields_of(form), None
    if "table" in fields:
        table = read_own_table(fields, library(), form.get("text", ""))
    elif not key and (known := library().get(alphabets).get(form.get("alphabet", ""))):
        return TokenTable(known.pairs, [], as_view(known.pairs))
    if not key:
        return table
    table = table or TokenTable([], [], as_view([]), is_list=True)
    unlisted = {token: "" for token in key if token not in dict(table.pairs)}
    return table._replace(view=table.view and with_outputs(table.view, unlisted))


def _on_button(form: Form, button: str) -> Change:
    """`edit` makes the table or key the user's own list. The other buttons fill in outputs."""
    if button == "edit":
        return Change("writing the list", _written(form))
    if button not in FILLS:
        return Change("", {"do": button})  # Download CSV is a `do` too, which the view reads.
    if not (table := table_of(form)):
        return Change("", {})
    pairs = read_alphabet(fields_of(form, fill=button), library(), form.get("text", "")).pairs
    return Change("the fill", {**_as_own_list(form, table, dict(pairs)), "filled": 1})


def _written(form: Form) -> dict[str, str]:
    """A key comes with whatever else it needs to decode its text."""
    fields = fields_of(form)
    result = solve(fields, library()) if fields.flag("crack") or is_auto(fields) else None
    if not (result and result.key):
        return _as_own_list(form, table_of(form), {})
    written = _as_own_list(form, table_of(form, result.key), result.key)
    if (result.detected or "").startswith(BACKWARDS):
        written["text"] = "\n".join(line.text for line in result.lines)
    parses = (line.reading for line in result.lines if line.reading)
    if {token for parse in parses for token in parse.tokens} - {*result.key, "/"}:
        written["unknown"] = form.get("unknown") or PASS
    elif {"-", "."} & set(form["text"]) - set("".join(result.key)):  # These parted its tokens.
        written["unknown"] = form.get("unknown") or SKIP
    return written


def _take_other_letter(form: Form, token: str) -> Change:
    """It is a correction, as if it had been typed into the key."""
    result = solve(fields_of(form), library())
    if token not in result.other_letters:
        return Change("", {})
    own = _as_own_list(form, table_of(form, result.key), {token: result.other_letters[token]})
    has_tokens = form.get("alphabet") or form.get("table", "").strip()
    written = own if has_tokens else {"corrections": own["table"]}
    return Change("the other letter", {**written, "crack": 1})


def _as_own_list(form: Form, table: TokenTable | None, outputs: dict[str, str]) -> dict[str, str]:
    """The fields that hold a table as the user's own, with some outputs written in."""
    if not (table and table.view and table.view.rows):
        return {}
    layout = with_outputs(table.view, outputs).as_fields()
    return {"alphabet": "", "table": layout.pop("table"), "layout": layout_with(form, **layout)}


def _text_without_case_or_spaces(form: Form) -> str:
    return "".join(form.get("text", "").lower().split())


PAGE = Page(
    actions={"do": _on_button, "other": _take_other_letter},
    hidden=Hidden(
        {"layout": partial(table_start, "table"), "corrections": _text_without_case_or_spaces}
    ),
    files=("table",),
)
