"""A table for each page: where to start, what to type, and what its fields ask of the JSON route.

A form is a dict with a text for each field. The keys of the tables are patterns for their names.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

from jumblesolver.jumble.photo.result import Doubt, PictureResult
from jumblesolver.jumble.puzzle.request import typed_word
from jumblesolver.wordle.screenshot.result import ScreenshotResult, TileDoubt


@dataclass
class Page:
    path: str
    route: str
    starts: list[str]
    values: dict[str, list[str]]  # To type or to paste. Any field may also be emptied.
    request: Callable  # The JSON request for a form, or None if it asks nothing yet.
    results: Callable  # The page's result, and the same from the JSON reply.
    pastes: dict[str, list[str]] = field(default_factory=dict)  # These fill other fields too.
    files: dict[str, list[bytes]] = field(default_factory=dict)
    owners: dict[str, Callable] = field(default_factory=dict)  # The input of each hidden value.
    meaning: Callable = dict  # One spelling for a form.
    solutions: Callable | None = None  # The words of a reply that Hints only hides.


def texts(page, selector):
    return [tag.text.strip() for tag in page.select(selector)]


def some(form, names):
    return {name: form[name] for name in names.split() if form.get(name)}


def flags(form, names):
    return dict.fromkeys(some(form, names), True)


def letters(text):
    return sorted(re.findall(r"[^\W\d]|\?", text.upper()))


# The Jumble

COLD_FEET = "DUCOL:1,2,3", "TFEHT:1,3,4", "LEPPA:5", "DFLIED:3"
TYPED = "&".join(f"word{n}={word}" for n, word in enumerate(COLD_FEET, 1)) + "&size=4+4"


def jumble_meaning(form):
    """What is written in a line is held to its squares, by `jumble_results`."""
    form = {k: v.upper() if "known" in k else v for k, v in form.items() if "write" not in k}
    for row in range(1, 13):
        typed = re.findall(r"([^\d:]+):?([\d,]*)", form.get(f"word{row}", ""))
        for n, (word, digits) in enumerate(typed, row):
            form[f"word{n}"] = word.strip()
            if digits:
                form[f"circles{n}"] = ",".join(sorted(digits.replace(",", "")))
            if n > max(row, int(form.get("scrambles", 12))):
                form["scrambles"] = str(n)
        pin, word = (letters(form.get(f"{name}{row}", "")) for name in ("pin", "word"))
        if pin and (
            len(pin) != len(word) or any(word.count(c) > pin.count(c) for c in word if c != "?")
        ):
            form[f"pin{row}"] = ""
    return form


def rows(form):
    counted = range(1, int(form.get("scrambles", 12)) + 1)
    return [n for n in counted if form.get(f"word{n}") or form.get(f"circles{n}")]


def shape(form):
    sizes = (form.get(f"size{n}", "") for n in range(1, int(form.get("answer_words", 12)) + 1))
    return "*" if form.get("any_words") else " ".join(sizes).strip()


def final_puzzle(form):
    circled = [(letters(form.get(f"word{n}", "")), form.get(f"circles{n}")) for n in rows(form)]
    circled, given = sorted(row for row in circled if row[1]), letters(form.get("letters", ""))
    return circled, given or (not circled and known(form)), re.findall(r"\d+", shape(form))


def known(form):
    boxes = sum(map(int, re.findall(r"\d+", shape(form))))
    return "".join(form.get(f"known{n}") or "?" for n in range(1, boxes + 1))


def play(form, line):
    """A line's hints, and the letters in its boxes once those are full."""
    if not form.get("hints"):
        return {}
    if "boxes" not in form:  # The form gives no hints, whatever has been taken.
        return {"hint": 0}
    hint = 4 if form.get("hint") == "4" else int(form.get(f"hint{line}", 0))
    return {"hint": hint, "check": form.get(f"boxes{line}", "")}


def jumble_request(form):
    words = [
        {
            "scramble": form.get(f"word{n}", ""),
            "circles": re.findall(r"\d+", form.get(f"circles{n}", "")),
            "as_is": bool(form.get(f"as_is{n}")),
            "pin": form.get(f"pin{n}", ""),
            **play(form, n),
        }
        for n in rows(form)
    ]
    if not (words or form.get("letters") or known(form).strip("?")):
        return None
    return {
        **some(form, "letters caption puns effort offset clues"),
        **flags(form, "spare crude"),
        **play(form, ""),
        "words": words,
        "shape": "" if form.get("do") == "unjumble" else shape(form),
        "known": known(form),
        "keep": " ".join(some(form, "keep kept").values()),
        "leave_out": " ".join(some(form, "leave_out left_out").values()),
        "repairs": True,
    }


def jumble_results(page, reply, form):
    if not page.find(class_="paper"):
        best = [tag["aria-label"] for tag in page.find_all(id="best")]
        yield best, [reply["best"]["text"]] if reply["best"] else []
        yield texts(page, ".pools li"), reply["pools"]
        return
    for key, line in [*zip(rows(form), reply["words"], strict=True), ("", reply)]:
        drawn = page.find(id=f"line{key}")
        hinted = re.findall("[A-Z]", "".join(texts(drawn, ".hinted")))
        if key and line["check"] != "best":  # The reply spells out a word that has been found.
            yield hinted, re.findall("[A-Z]", line["word"].upper())
        open_boxes = drawn.select(".box:not(.hinted)")
        for box in open_boxes:
            place = int(box["data-square"])
            yield box.text, form.get(f"check{key}", "")[place - 1 : place].strip("?")
        if open_boxes and not form.get("own"):
            verdicts = [tag["class"][1] for tag in drawn.select(".verdict")]
            yield "best" if drawn.find(id="ending") else next(iter(verdicts), None), line["check"]


def anagrams_request(form):
    request = some(form, "letters pattern clue") | flags(form, "crude") | {"limit": 100}
    return request if some(form, "letters pattern") else None


def anagrams_results(page, reply, form):
    if not form.get("offset"):
        yield (
            texts(page, "#phrases strong, #more-phrases li"),
            [a["text"] for a in reply["answers"]],
        )
        yield (
            texts(page, "[id^=length] li"),
            [f"{w['text']} {w['score']}" for w in reply["words"][:1000]],
        )


def photo(words, shape, doubts=(), others=()):
    puzzle = {"words": list(map(typed_word, words)), "shape": shape, "caption": "HE HAD"}
    return PictureResult(puzzle, [Doubt(part, "Look.") for part in doubts], others=list(others))


# Wordle


def guesses(form):
    """The rows that count: a last one with no colours is still being typed."""
    typed = [(form.get(f"guess{n}", "").strip(), form.get(f"marks{n}", "")) for n in range(1, 21)]
    typed = [row if row[0] else ("", "") for row in typed]
    while typed and not typed[-1][0]:
        typed.pop()
    is_open = typed and not typed[-1][1] and len(typed[-1][0]) != len(form.get("answer", ""))
    return typed[:-1] if is_open else typed


def wordle_clues(form):
    def played(guess, marks):
        marks = marks.translate(str.maketrans("⬛🟨🟩", "BYG"))
        is_sounds = "profile" in form and " " in guess
        size = len(guess.split() if is_sounds else guess) - (guess == "crane" and "profile" in form)
        marks = marks.upper() if form.get("answer") else marks.upper().ljust(size, "B")
        return {"sounds" if is_sounds else "word": guess, "marks": marks} if guess else {}

    places = {c + "s": [form.get(f"{c}{n}", "") for n in range(1, 31)] for c in ("green", "yellow")}
    return {"guesses": [played(*row) for row in guesses(form)], **places, **some(form, "greys")}


def wordle_request(form):
    request = wordle_clues(form) | some(form, "length turns answer profile offset")
    hint = {"hint": int(form.get("hint", 0))} if form.get("hints") else {}
    request |= flags(form, "hard no_names") | hint | {"limit": 60}
    return request if request["guesses"] or (form.get("length") and form.get("greys")) else None


def wordle_results(page, reply, form):
    names = [match.get("word") or f"/{match['ipa']}/" for match in reply["matches"]]
    shown = [re.match(r"/.*/|\w+", text)[0] for text in texts(page, ".matches li")]
    yield sorted(shown), sorted(names)
    if not reply["solved"] and reply["total"] != 0:
        yield texts(page, "#hint-list li"), reply["hints"]


def wordle(path, starts, words, **more):
    return Page(
        path,
        f"/api{path}",
        starts,
        {
            "guess[1-3]": words,
            "marks[1-3]": ["BYBBY", "bbbgb", "GGGGG", "BBBBB", "G", "GX"],
            "green1|yellow2|greys": ["s", "t"],
            "length|turns": ["5", "3", "x"],
        }
        | more.pop("values", {}),
        wordle_request,
        wordle_results,
        pastes={"guess1|marks1": ["Wordle 1 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩", "⬛🟨⬛⬛🟨"]},
        owners={"hint": hint_owner},
        solutions=lambda reply: [match.get("word") or match["ipa"] for match in reply["matches"]],
        **more,
    )


def hint_owner(form):
    clues = wordle_clues(form)
    played = list(filter(None, clues["guesses"]))
    length = form.get("length", "").strip("x") or (played and str(len(played[0]["marks"])))
    return clues | {"guesses": played}, length


def screenshot(*game, doubts=()):
    read = [{"word": word, "marks": marks} for word, marks in game]
    return ScreenshotResult(read, [TileDoubt("", *tile, "Look.") for tile in doubts], 5)


# What is read from each picture, by its content. Any other is refused.
READINGS = {
    b"clear": photo(COLD_FEET, "4 4"),
    b"cut off": photo(["UCOL:1,2", "TFEHT:1,3,4"], "", ["words[0].scramble", "shape", "words"]),
    b"two": photo(COLD_FEET, "4 4", ["caption"], [photo(["AEMT:1,2,3,4"], "4")]),
    b"game": screenshot(("crane", "BYBBY"), ("sited", "BBBGB"), doubts=[(1, 2)]),
    b"no game": screenshot(),
}

# Tables

LAYOUT = {"header": ["yes", "no"], "delimiter": ["tab", ","], "columns": ["2, 1", "9"]}
CELLS = {r"output[12]|cell[12]-1": ["q", "7"]}
COLUMNS = ["Scrambles\nAEMT", "TCA\tGDO\nAEMT\tLEPPA"]
TILES = ["a\t1\nb\t3\nq\t10", "tile,count,points\na,9,1\nb,2,3", "1 point: A ×9, B ×2"]
TOKENS = ["a, ab, bc", "a\t1\nab\t2\nbc\t3", "token,output\na,x\nb,y\nc,z"]


def layout(form):
    return some(form, "delimiter header columns across") | dict(parse_qsl(form.get("layout", "")))


def table_start(name):
    return lambda form: (form[name].partition("\n")[0], layout(form | {"layout": ""}))


def first_line(form):
    return form["text"].strip().partition("\n")[0]


def scrabble_request(form):
    names = "text language rubric sort" + " exactly values" * bool(form["compare"])
    of_text = dict(parse_qsl(form.get("text_layout", "")))
    return some(form, names) | layout(form) | flags(form, "compare") | of_text


def scrabble_results(page, reply, form):
    if form["compare"]:
        yield texts(page, "td.score"), [str(row["total"]) for row in reply["comparison"]]
    else:
        yield [text.split()[0] for text in texts(page, "#total")], [str(reply["total"])]


def tokenizer_request(form):
    tokens = {"alphabet": form["alphabet"] or "auto"}
    if form["table"] and not form["alphabet"]:
        tokens = {"table": form["table"], **layout(form)}
    elif form.get("corrections") and not form["alphabet"]:
        tokens = {
            "crack": True,
            "table": form["corrections"],
            "delimiter": "tab",
            "header": "yes",
            "across": "no",
        }
    return {
        **tokens,
        **some(form, "text unknown offset symbols"),
        **flags(form, "crack reverse cut_groups case_sensitive"),
        "ignore": form["ignore"] + " " * bool(form["ignore_spaces"]),
        "separator": form["separator"] or "auto",
    }


def tokenizer_results(page, reply, form):
    by_line = [line["reading"] for line in reply["lines"] if line["reading"]]
    readings = by_line if reply["first_only"] or not reply["total"] else reply["readings"]
    shown = [
        "".join(part.text for part in tag.children if part.name != "small")
        for tag in page.select("p.output")
    ]
    outputs = [each["words"] or each["output"] for each in readings]
    yield " ".join(shown).split(), " ".join(outputs).split()
    others = reply["unsure"][:6]
    yield [button["value"] for button in page.select("#unsure button")], others


def make_request(form):
    names = "answer caption title level count words seed reshuffled"
    chosen = form["chosen"].split(",") if form.get("chosen") else []
    ticked = flags(form, "word_bank first_letters small_letters")
    lists = {name: form.get(name, "").split() for name in ("rows", "put_back")}
    unwanted = f"{form.get('leave_out', '')} {form.get('taken_out', '')}"
    return some(form, names) | ticked | lists | {"chosen": chosen, "leave_out": unwanted}


def has_listed_words(form):
    listed = form.get("listed", "").partition("~")[0].split()
    return listed, 2 * sum(word in form["words"] for word in listed) >= len(listed)


def given(name, request):
    return lambda form: request(form) if form[name] else None


PAGES = {
    "jumble": Page(
        "/",
        "/api/jumble",
        ["", TYPED, "word1=AEMT:1,2,3,4&size=4&tap_to=leave_out", "letters=coldfeet&any_words=1"],
        {
            "word[125]": [
                "DUCOL",
                "cloud",
                "AEMT12",
                "TFEHT:1,3,4",
                "LEPPA5DFLIED3",
                "T?EHT",
                "XQZ",
            ],
            "size[1-3]": ["4", "3", '"4"', "A"],
            "known[12]": ["c", "F"],
            "caption": ["He had", "<b>&"],
            "letters": ["coldfeet", "s"],
            "keep|leave_out": ["cold", "team"],
            "write1": ["CLOUD", "could", "CL", "team"],
            "write[2-4]": ["THEFT", "APPLE", "FIDDLE"],
            "write": ["COLD FEET", "feetcold", "clod", "?O"],
        },
        jumble_request,
        jumble_results,
        pastes={"word[12]": ["DUCOL123\nTFEHT134\nLEPPA5\nDFLIED3", "AEMT 1,2; LEPPA"]},
        files={"picture": [b"clear", b"cut off", b"two", b"bad"]},
        owners={
            r"(?:check|hint)(\d+)": lambda form, row: letters(form.get(f"word{row}", "")),
            "check|hint|clues|own|kept|left_out": final_puzzle,
        },
        meaning=jumble_meaning,
        solutions=lambda reply: [
            *(word["word"] for word in reply["words"]),
            *(answer["text"] for answer in reply["answers"][:1]),
        ],
    ),
    "words": Page(
        "/jumble/words",
        "/api/jumble/words",
        ["", "letters=aemt", "letters=retains??", "pattern=[bcd]a[nt]?"],
        {
            "letters": ["aemt", "Retain?", "12"],
            "pattern": ["?? ??", "T*", "?e??", "[", "[mt]e[ae]?"],
        },
        anagrams_request,
        anagrams_results,
    ),
    "column": Page(
        "/jumble/column",
        "/api/jumble/column",
        ["", "text=AEMT"],
        {"text": ["DFLIED\n\naemt", "\n1. LEPPA", "<é>", "TFEHT\n" + "-" * 8000, *COLUMNS]},
        given("text", lambda form: some(form, "text take") | layout(form)),
        lambda page, reply, form: [
            (
                texts(page, ".unscrambled strong"),
                ["".join(line["readings"][:1]) for line in reply["lines"]],
            )
        ],
        files={
            "text_file": [b"DUCOL\r\nAEMT\r\n", "LEPPA\nété".encode("cp1252"), b"\x89PNG\0\0\1"]
        },
        owners={"layout": first_line},
    ),
    "make": Page(
        "/jumble/make",
        "/api/jumble/make",
        ["", "answer=COLD+FEET", "answer=TEAM&words=apple+theft&seed=5&versions=2"],
        {
            "answer": ["COLD FEET", "cold feet!", "[A] TEAM", "CATCH 22"],
            "caption|title": ["He had", "<b>&"],
            "words": ["apple\ntheft", "cloud", "1. apple\n2. theft\ncloud"],
        },
        lambda form: make_request(form) if form["answer"] or form["words"] else None,
        lambda page, reply, form: [
            (texts(page, ".dealt strong"), reply["spellings"]),
            (texts(page, ".scramble-typed"), [w["scramble"] for w in reply["puzzle"]["words"]]),
        ],
        owners={
            "keep|leave_out|put_back|taken_out": has_listed_words,
            "chosen|reshuffled": lambda form: (
                [letters(form[name]) for name in ("answer", "words")],
                some(form, "level count"),
            ),
        },
    ),
    "wordle": wordle(
        "/wordle",
        ["", "guess1=crane&marks1=BYBBY", "hints=1&hint=2&guess1=crane&marks1=BYBBY"],
        ["crane", "SITED", "power", "cat", "cr4ne"],
        values={"answer": ["power"]},
        files={"picture": [b"game", b"no game", b"bad"]},
    ),
    "ipa": wordle(
        "/ipa",
        ["", "guess1=t+ɹ+eɪ+n+z&marks1=YGBBB", "hints=1&hint=2&guess1=k+æ+t&marks1=BBG"],
        ["t ɹ eɪ n z", "k æ t", "s t æ n d", "crane"],
    ),
    "scrabble": Page(
        "/scrabble",
        "/api/scrabble",
        ["", "text=ab&rubric=tile,count,points%0Aa,9,1%0Ab,2,3&rows=word", "text=quiz&exactly=22"],
        {
            "text": ["quiz", "ab\n\nba?", "év", "no,way"],
            "rubric": TILES,
            "exactly|values": ["4", "x"],
        }
        | LAYOUT
        | CELLS,
        given("text", scrabble_request),
        scrabble_results,
        files={"text_file": [b"quiz\r\nab"], "rubric_file": [TILES[1].encode("utf-16")]},
        owners={"layout": table_start("rubric"), "text_layout": first_line},
    ),
    "tokenize": Page(
        "/tokenize",
        "/api/tokenize",
        [
            "",
            "text=abc&table=a,1%0Aab,2%0Abc,3",
            "text=uif+dbu+jt+po+uif+ubcmf&crack=1",
            "text=xqzzv+kwp&crack=1",
        ],
        {"text": ["abc", "ab\nbca", "8 5 12 16", "uif dbu"], "table": TOKENS}
        | {"separator|ignore": ["-", "b"]}
        | LAYOUT
        | CELLS,
        given("text", tokenizer_request),
        tokenizer_results,
        files={"table_file": [TOKENS[2].encode("utf-8-sig"), b"\x89PNG\0\0\1"]},
        owners={"layout": table_start("table"), "corrections": lambda form: form["text"]},
    ),
}
PAGES["play"] = replace(
    PAGES["jumble"], starts=[f"hints=1&{TYPED}", f"hints=1&hint1=1&check2=TH&check=CLOD&{TYPED}"]
)
