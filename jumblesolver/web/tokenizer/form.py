"""The tokenizer's form: the request that it stands for, its table, and its buttons."""

from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.tokens.tokenizer.alphabets import alphabets
from jumblesolver.tokens.tokenizer.request import AUTO, read_alphabet, read_own_table
from jumblesolver.tokens.tokenizer.solver import solve
from jumblesolver.tokens.tokenizer.table import FILLS, TokenTable, as_view, with_outputs
from jumblesolver.web.shared.pages import Form

TABLE_FIELDS = "table", "alphabet", "delimiter", "header", "columns", "across"


def fields_of(form: Form, **more: str) -> Fields:
    """With no tokens at all, the code is worked out."""
    names = "text", "delimiter", "header", "columns", "across", "symbols", "unknown", "offset"
    is_own = not form.get("alphabet") and form.get("table", "").strip()
    return Fields(
        {
            **{name: form.get(name) or None for name in names},
            **{name: name in form for name in ("case_sensitive", "reverse", "cut_groups", "crack")},
            **({"table": form["table"]} if is_own else {"alphabet": form.get("alphabet") or AUTO}),
            "ignore": form.get("ignore", "") + (" " if "ignore_spaces" in form else ""),
            "separator": form.get("separator") or "auto",
            **more,
        }
    )


def table_of(form: Form, library: Library, key: dict[str, str] | None = None) -> TokenTable | None:
    """The table to show. It has a row for every token of a `key`."""
    fields, table = fields_of(form), None
    if "table" in fields:
        table = read_own_table(fields, library, form.get("text", ""))
    elif not key and (known := library.get(alphabets).get(form.get("alphabet", ""))):
        return TokenTable(known.pairs, [], as_view(known.pairs))
    if not key:
        return table
    table = table or TokenTable([], [], as_view([]), is_list=True)
    unlisted = {token: "" for token in key if token not in dict(table.pairs)}
    return table._replace(view=table.view and with_outputs(table.view, unlisted))


def edited(sent: Form, library: Library) -> Form:
    """A fill, or a key, is written into the table to be edited. The old one is kept for Undo."""
    form, action = sent.copy(), sent.get("do", "")
    if action == "undo":
        return _undone(sent, library)
    if action not in (*FILLS, "edit"):
        return form
    fields = fields_of(form, fill=action.replace("edit", ""))
    key = solve(fields, library).key if action == "edit" and "crack" in form else None
    if not (table := table_of(form, library, key)) or not table.view or not table.view.rows:
        return form
    outputs = key or (
        dict(read_alphabet(fields, library, form.get("text", "")).pairs) if action in FILLS else {}
    )
    for name in TABLE_FIELDS:
        form[f"old_{name}"] = form.pop(name, "")
    for name, value in with_outputs(table.view, outputs).as_fields().items():
        form[name] = value
    form["written"] = form["table"]
    form["filled"] = "1" * (action in FILLS)
    return form


def _undone(sent: Form, library: Library) -> Form:
    """The old table, with any outputs that have been typed by hand since it was replaced."""
    form, written = sent.copy(), sent.copy()
    for name in TABLE_FIELDS:
        form[name] = form.pop(f"old_{name}", "")
    written["table"], form["filled"] = form.pop("written", ""), ""
    now, then, old = (table_of(each, library) for each in (sent, written, form))
    by_hand = (
        {t: output for t, output in now.pairs if (t, output) not in then.pairs}
        if now and then
        else {}
    )
    if by_hand and old and old.view:
        form["alphabet"] = ""
        for name, value in with_outputs(old.view, by_hand).as_fields().items():
            form[name] = value
    return form
