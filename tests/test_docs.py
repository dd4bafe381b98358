"""The docs' examples run, and nothing public is missing from them."""

import doctest
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.cli import main
from jumblesolver.cli.program import COMMANDS, program
from jumblesolver.core import limits

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
INTERFACES = PAGES[ROOT / "docs/interfaces.md"]


def blocks(*languages):
    pattern = rf"(?ms)^```(?:{'|'.join(languages)})\n(.*?)^```"
    return re.findall(pattern, "\n".join(PAGES[path] for path in sorted(PAGES)))


def part_of(reply, shown):
    if isinstance(shown, dict):
        return {name: part_of(reply[name], value) for name, value in shown.items()}
    if isinstance(shown, list):
        return [part_of(*pair) for pair in zip(reply, shown, strict=True)]
    return reply


def names_in(reply):
    values = reply.values() if isinstance(reply, dict) else reply if isinstance(reply, list) else []
    own = {name for name in reply if name.isascii() and name[1:]} if isinstance(reply, dict) else ()
    return set(own).union(*map(names_in, values))


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"(?m)^\$ (.*)\n([^$]*)", "".join(blocks("console")))
)
def test_commands(command, shown, capsys):
    main(shlex.split(command)[1:])
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, printed, flags), printed


@pytest.mark.parametrize(
    ("route", "body", "shown"), re.findall(r"POST (\S+) (.*)\n(.*)", "".join(blocks("http")))
)
def test_requests_and_the_names_in_their_replies(client, route, body, shown):
    reply = client.post(route, data=body).json
    assert part_of(reply, json.loads(shown)) == json.loads(shown)
    names = names_in(reply) - set(reply.get("colours", ()))
    assert [name for name in names if not re.search(f'[`"]{name}[`"]', INTERFACES)] == []


def test_python():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "docs", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("address", re.findall(r"`(/\w*\?.+?)`", INTERFACES))
def test_addresses(client, address):
    assert "Copy results" in client.get(address).text


def test_the_sixth_tool(tmp_path):
    for folder in ("jumblesolver", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for block in blocks("python", "jinja"):
        path = tmp_path / block.split()[1]
        path.parent.mkdir(exist_ok=True)
        path.write_text(block)
    script = """if True:
        from jumblesolver import web
        from jumblesolver.cli.mirror import mirror
        from jumblesolver.core.library import Library
        from jumblesolver.web.mirror import blueprint

        web.TOOLS["Mirror"] = blueprint
        client = web.create_app(Library()).test_client()
        print("desserts" in client.get("/mirror?text=stressed").text)
        print(client.post("/api/mirror", json={"text": "live"}).json["output"])
        mirror(["--text", "drawer"])
    """
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.split() == ["True", "evil", "reward"]


def test_every_command_flag_and_route_is_documented(client):
    commands = [program, *(program.get_command(None, name) for name in COMMANDS)]
    flags = [o for c in commands for p in c.params for o in p.opts if o[0] == "-"]
    routes = [r.rule for r in client.application.url_map.iter_rules() if "/static/" not in r.rule]
    names = [*COMMANDS, *flags, *routes]
    assert [name for name in names if f"`{name}`" not in INTERFACES] == []


def test_every_alphabet_is_documented(library):
    page = PAGES[ROOT / "docs/tokenizer.md"]
    assert [name for name in library.get(alphabets) if f"`{name}`" not in page] == []


def test_the_table_of_limits_is_the_module():
    rows = re.findall(r"\| `(\w+)` \| ([\d,]+) ", PAGES[ROOT / "docs/limits.md"])
    documented = {name: int(value.replace(",", "")) for name, value in rows}
    assert documented == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([^)#:]+)#?([^)]*)\)", text):
            assert (file := (path.parent / target).resolve()).exists(), target
            if anchor:
                assert f"# {anchor.replace('-', ' ')}\n" in file.read_text("utf-8").lower()
