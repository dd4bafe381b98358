"""The `jumble` command."""

from collections.abc import Iterator

import click

from jumblesolver.cli import options
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import counted
from jumblesolver.jumble.checks import VERDICTS
from jumblesolver.jumble.puzzle.request import JumbleRequest, typed_word
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve


@click.command()
@click.argument("scrambles", nargs=-1)
@click.option("--shape", help='The final answer\'s boxes, as in "11 THE 4".')
@click.option("--caption", help="The cartoon's caption.")
@click.option("--letters", help="Letters for the answer that come from no scramble.")
@click.option("--known", help="Letters known so far, with ? for the rest: E??????????S.")
@click.option("--leave-out", help="Words to leave out of this puzzle.")
@click.option("--check", help="Your own final answer, to be checked.")
@click.option("--effort", metavar="N", help="From 1 to 3: how long a huge answer is searched.")
@options.hint
@options.paging
@options.as_json
@options.words
@options.stop_words
@options.model
@options.pass_library
def jumble(
    library: Library, /, scrambles: tuple[str, ...], as_json: bool, **fields: str | None
) -> None:
    """Solve a Jumble.

    Each scramble carries its circles, as in DFLIED:5,6. A word that is already solved starts with
    an equals sign: =FIELDS:5,6.
    """
    values = {**fields, "words": list(map(typed_word, scrambles)), "repairs": not as_json}
    request = JumbleRequest.parse(Fields(values), library)
    result = solve(request, library)
    if as_json:
        options.print_json(result)
        return
    click.echo("\n".join(_lines(request, result)))
    options.print_notes([*filter(None, (word.message for word in result.words)), *result.messages])


def _lines(request: JumbleRequest, result: JumbleResult) -> Iterator[str]:
    for word in result.words:
        yield f"{word.scramble}: {', '.join(word.readings) or word.word or '?'}"
    if result.pools:
        yield f"Circled: {', '.join(result.pools[:8])}{', …' if result.pools[8:] else ''}"
    if result.answers:
        total = ("" if result.complete else "At least ") + counted(result.total, "answer")
        invented = f" and {result.invented} invented" if result.invented else ""
        yield f"\n{total}{invented}, ranked by {result.ranked_by}:"
    elif result.hint:
        yield f"Answer: {result.hint}"
    for rank, answer in enumerate(result.answers, request.page.start + 1):
        pun = f"  sounds like: {answer.sounds_like}" if answer.sounds_like else ""
        yield f"{rank:3}. {answer.text}{pun}{' (invented spelling)' if answer.invented else ''}"
    if result.check:
        yield VERDICTS[result.check]
    for repair in result.repairs:
        yield f"A slip? {repair.message}{f', for {repair.answer}' if repair.answer else ''}."
