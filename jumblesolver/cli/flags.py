"""The commands' flags: those that come from a request, and those that choose the `Library`."""

import shlex
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.core.requests import Field, fields_of

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

FILE = click.Path(path_type=Path, readable=False)  # Opening it says what is wrong.

_OTHER_NAMES = {"language": ["-l"], "alphabet": ["-a"], "greys": ["--grey"]}


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def of(declaration: type, *but: str) -> Decorator:
    """A flag for each field of a request, `but` those that the command takes in its own way.

    A flag that is not given has the value None.
    """
    return together(
        *(_flag(field) for name, field in fields_of(declaration).items() if name not in but)
    )


def _flag(field: Field) -> Decorator:
    names = *_OTHER_NAMES.get(field.name, []), _flag_name(field.name), field.name
    if field.is_flag:
        return click.option(*names, is_flag=True, default=None, help=f"{field.help}.")
    default = f" [default: {field.default}]" if field.default else ""
    repeat = " May be repeated." if field.takes_list else ""
    metavar = "|".join(field.choices) or ("N" if field.is_number else "TEXT")
    help_line = f"{field.help}.{repeat}{default}"
    callback = _joined if field.takes_list and not field.is_list else None
    return click.option(
        *names, metavar=metavar, multiple=field.takes_list, callback=callback, help=help_line
    )


def _joined(context: click.Context, flag: click.Parameter, texts: tuple[str, ...]) -> str | None:
    """Each is a line of one text."""
    return "\n".join(texts) if texts else None


def _flag_name(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def as_flags(fields: Mapping[str, object]) -> str:
    """Some fields as they are typed, or nothing if no flag takes them.

    >>> as_flags({"columns": "1,3", "delimiter": ";", "one_language": True})
    "--columns 1,3 --delimiter ';' --one-language"
    """
    words = []
    for name, value in fields.items():
        if not isinstance(value, str | int):
            return ""
        words += [_flag_name(name)] if value is True else [_flag_name(name), str(value)]
    return shlex.join(words)


def given(context: click.Context) -> dict[str, str]:
    """The flags that the user typed, by the names of their values."""
    return {
        flag.name: max(flag.opts, key=len)
        for flag in context.command.params
        if isinstance(flag, click.Option)
        and flag.name
        and context.get_parameter_source(flag.name) is ParameterSource.COMMANDLINE
    }


def note_ignored(names: str, reason: str) -> None:
    """Say that these flags change nothing, if the user gave any."""
    context = click.get_current_context()
    typed = given(context.find_root()) | given(context)
    if ignored := [typed[name] for name in names.split() if name in typed]:
        click.echo(f"Ignored {', '.join(ignored)}, {reason}.", err=True)


def refuse_together(name: str, others: str) -> None:
    """For flags that ask for two different kinds of result."""
    typed = given(click.get_current_context())
    if name in typed and (clashing := [typed[o] for o in others.split() if o in typed]):
        raise click.UsageError(f"Give either {typed[name]} or {clashing[0]}, not both.")


def _setting(*names: str, **options: Any) -> Decorator:
    """A flag that goes into the `Library`, whether it comes before or after a command."""

    def keep(context: click.Context, parameter: click.Parameter, value: object) -> None:
        library, name = context.ensure_object(Library), parameter.name or ""
        if value:
            setattr(library, name, getattr(library, name) + value if parameter.multiple else value)

    return click.option(*names, expose_value=False, callback=keep, **options)


encoding = _setting("--encoding", metavar="NAME", help="That of the files, if it is not UTF-8.")
words = together(
    _setting(
        "-d",
        "--dictionary",
        "word_files",
        type=FILE,
        metavar="FILE",
        multiple=True,
        help="Use this word list in place of the default ones. May be repeated.",
    ),
    _setting("--keep-accents", is_flag=True, help="Treat Ñ, Ä and so on as letters of their own."),
    _setting("--list-delimiter", metavar="TEXT", help="What separates a word list's columns."),
    _setting("--list-header", metavar="yes|no|LINE", help="Whether a word list has a header."),
    _setting("--list-column", metavar="N", help="Its column of words: a number, a name, or all."),
    encoding,
)
stop_words = _setting(
    "-s", "--stop-words", "stop_file", type=FILE, metavar="FILE", help="Words that no Jumble uses."
)
model = _setting(
    "--model", metavar="NAME_OR_FOLDER", help=f"The language model. [default: {DEFAULT_MODEL}]"
)
wordle_lists = together(
    _setting("--wordle-answers", type=FILE, metavar="FILE", help="A Wordle game's own answers."),
    _setting("--wordle-guesses", type=FILE, metavar="FILE", help="The guesses that it accepts."),
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the JSON route's reply.")
csv_output = together(
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each line."),
    click.option("-o", "--output", type=FILE, metavar="FILE", help="Write CSV for a spreadsheet."),
)
text_input = together(
    click.argument("text", nargs=-1),
    click.option("-f", "--file", type=FILE, metavar="FILE", help="Read the text from a file."),
)
pass_library = click.make_pass_decorator(Library, ensure=True)
