"""Plays random steps on a page, and checks the rules of docs/architecture.md after each."""

import json
import re
from collections import Counter
from contextlib import contextmanager
from functools import cache, lru_cache
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from wordfreq import top_n_list

from jumblesolver.core import paths
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.web import create_app, maker
from jumblesolver.web.jumble import picture
from jumblesolver.web.jumble import views as jumble_views
from jumblesolver.web.shared import pictures
from jumblesolver.web.wordle import views as wordle_views
from tests.rules.drivers import CONTROLS, NoScript, fields_in, is_behind_squares, value_of
from tests.rules.pages import READINGS, some

PUZZLE_WORDS = "cloud theft apple fiddle fruit crypt modest strand purr storm"
MODES = "hints hard profile turns"
NO_FIELDS = "modes_shown", "view", "at"  # They say where the user is, and not what was typed.
HASHED = re.compile(r"(.*)~([0-9a-f]{8})", re.DOTALL)
TEMPLATES = " ".join(path.read_text("utf-8") for path in paths.TEMPLATES.rglob("*.html"))
OWN_WORDS = set(re.findall(r"\w+", TEMPLATES.upper()))  # A page may say these whatever the puzzle.


@cache
def small_app():
    words = (*filter(str.isalpha, top_n_list("en", 2_000)), *PUZZLE_WORDS.split())
    lists = {"word_files": (words,), "wordle_answers": words, "wordle_guesses": words}
    return create_app(Library(**lists, model="no/model"))


@contextmanager
def stored_readings():
    """Pictures are looked up and not read, and a new seed is always the same, so runs repeat."""

    def read(file, library):
        if not (reading := READINGS.get(file.read())):
            raise InputError("picture", "That is no picture.")
        return reading

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jumble_views, "read_picture", read)
        patch.setattr(picture, "read_picture", read)
        patch.setattr(wordle_views, "read_screenshot", read)
        patch.setattr(pictures, "is_installed", lambda: True)
        patch.setattr(maker, "new_seed", lambda: 7)
        yield


@lru_cache(maxsize=50)
def fresh_load(address):
    page = NoScript(small_app(), address).page
    return form_of(page), words_on(page)


def form_of(page):
    """A text for each field on the page. Sizes are numbered, and a row's circles are one text."""
    values = {}
    for tag in fields_in(page):
        if tag["name"] not in NO_FIELDS and tag.get("type") != "file":
            values.setdefault(tag["name"], []).append(value_of(tag))
    sizes = {f"size{n}": size for n, size in enumerate(values.pop("size", []), 1)}
    return sizes | {name: ",".join(filter(None, each)) for name, each in values.items()}


def differences(old, new):
    """Of the fields that both have, and of hidden values. A `check` is what its boxes show."""
    hidden = {name for name, value in [*old.items(), *new.items()] if HASHED.fullmatch(value)}
    names = (name for name in (old.keys() & new.keys()) | hidden if not name.startswith("check"))
    return {k: (old.get(k), new.get(k)) for k in names if old.get(k) != new.get(k)}


def words_on(page):
    """All its text, but for fields and for what tells how the user got here."""
    if not page.name:
        return page.split()
    is_skipped = page.name in ("textarea", "noscript") or page.has_attr("data-keep")
    if is_skipped or page.get("id") in ("undo-link", "spoiler"):
        return []
    return [word for child in page.children for word in words_on(child)]


def is_in_use(tag):
    is_hidden = any(each.has_attr("hidden") for each in [tag, *tag.parents])
    return not (is_hidden or tag.attrs.keys() & {"disabled", "readonly"})


def look_up(table, name):
    return next((value for pattern, value in table.items() if re.fullmatch(pattern, name)), [])


class Machine(RuleBasedStateMachine):
    def __init__(self, table, driver, counts):
        super().__init__()
        self.table, self.driver, self.counts = table, driver, counts
        self.has_set_a_mode = False
        self.browser = self.reloaded = None
        self.typed_in = None  # The field of the last step that was typed.
        self.typed = {}  # Each field as it was last typed, or as the last action left it.
        self.history = {}  # The form at each position of the browser's history.
        self.undone = {}  # The form before the action that led to a position.
        self.made_for = {}  # The input with which each hash was first seen.

    @property
    def form(self):
        return self.table.meaning(form_of(self.browser.page))

    def pick_control(self, is_wanted):
        """First a kind and then one of that kind, so that forty keys count as one button."""
        kinds = {}
        for tag in self.browser.page.find(id="tool").find_all(CONTROLS):
            if is_wanted(tag) and is_in_use(tag):
                name = tag.get("name", "") + tag.get("id", "")
                kinds.setdefault(re.sub(r"[\d-].*", "", name), []).append(tag)
        return kinds and self.random.choice(self.random.choice(list(kinds.values())))

    def values_for(self, tag):
        if tag.name == "select":
            return [option["value"] for option in tag.find_all("option")[:6]]
        if tag.get("type") in ("checkbox", "radio"):
            return [tag["value"]] if tag.get("name") else []
        if tag.name not in ("input", "textarea") or tag.get("type"):
            return []
        if not (tag.get("name") or self.browser.has_scripts):  # A table's cells need the script.
            return []
        name = tag["id"] if tag.get("name") in (None, "size") else tag["name"]
        if "keys-field" in tag.get("class", []):
            return []
        return [*(look_up(self.table.values, name) or ["x", "2"]), ""]

    def is_filled(self, tag):
        return value_of(tag) and "" in self.values_for(tag)

    def is_button(self, tag):
        """Any button or link that stays on this page."""
        if tag.name == "a":
            return (
                tag.get("href", "").startswith(f"{self.table.path}?")
                and tag.get("id") != "undo-link"
            )
        is_submit = tag.name == "button" and not tag.get("type") and tag.get("id") != "undo-link"
        stays = urlsplit(tag.get("formaction", "")).path in ("", self.table.path)
        return (
            is_submit
            and stays
            and not tag.get("formenctype")
            and "unseen" not in tag.get("class", [])
        )

    def enter(self, is_wanted=bool, text=None):
        """Type in some field, and do not wait."""
        if tag := self.pick_control(lambda tag: self.values_for(tag) and is_wanted(tag)):
            text = self.random.choice(self.values_for(tag)) if text is None else text
            note(f"Type {text[:60]!r} in {tag.get('id') or tag['name']}")
            if self.browser.has_scripts:
                self.type_as_one_step(tag, text)
            NoScript.type(self.browser, tag, text)  # On our copy of the page.
            self.typed = self.table.meaning(self.typed | form_of(self.browser.page))
        return tag

    def type_as_one_step(self, tag, text):
        """A tick or a choice is always a step. Typing may go on with the one before it."""
        before, position, old = self.form, self.browser.position, value_of(tag)
        self.browser.type(tag, text)
        is_new = tag.get("type") == "checkbox" or (tag.get("type") != "radio" and old != text)
        is_going_on = (
            tag.get("id") == self.typed_in and tag.name != "select" and not tag.get("type")
        )
        if is_new and not is_going_on:
            assert self.browser.position == position + 1, f"No step for {tag}"
        self.history = {n: form for n, form in self.history.items() if n <= position}
        if self.browser.position != position:
            self.history[position] = self.undone[self.browser.position] = before
            self.typed_in = tag.get("id")

    @contextmanager
    def action(self, needs_undo=True):
        before, position = self.form, self.browser.position
        yield
        changes = differences(before, self.form)
        if changes and needs_undo:
            assert self.browser.position == position + 1, f"No step for {changes}"
            assert self.browser.undo_button(), f"No Undo for {changes}"
        if self.browser.has_scripts:
            self.history[position] = before
        if self.browser.position != position:
            self.undone[self.browser.position] = before
            self.history = {n: form for n, form in self.history.items() if n <= position}
        self.typed = self.form

    def arrive(self, expected):
        """A mode that the user has saved outlives Back and reload."""
        saved = MODES.split() if self.has_set_a_mode else []
        assert not differences({k: v for k, v in expected.items() if k not in saved}, self.form)
        self.typed = self.form

    @initialize(random=st.randoms(use_true_random=True))
    def open(self, random):
        """Hypothesis chooses the steps. Its own draws would mostly pick a page's first button."""
        self.random = random
        address = f"{self.table.path}?{self.random.choice(self.table.starts)}".removesuffix("?")
        note(f"Open {address}")
        self.browser = self.driver(address)
        self.counts.update(sequences=1, steps=-1)  # Opening it is no step.
        self.typed = self.form

    @rule()
    def type(self, is_erasing=False):
        position = self.browser.position
        if not (tag := self.enter(self.is_filled, "") if is_erasing else self.enter()):
            return
        self.browser.settle()
        if not self.browser.has_scripts:
            self.history = {n: form for n, form in self.history.items() if n <= position}
        if not tag.get("name"):  # A cell is a part of its table's text.
            for name in (tag.find_parent("table")["data-field"], "layout"):
                self.typed[name] = self.form.get(name, "")
        self.has_set_a_mode |= tag.get("name") in MODES.split()

    @rule()
    def erase(self):
        self.type(is_erasing=True)

    @rule()
    def press(self):
        if not (tag := self.pick_control(self.is_button)):
            return
        if tag.name == "button" and self.random.random() < 0.25:  # Before the page has answered.
            self.enter(lambda tag: tag.get("name") not in [None, *MODES.split()])
        note(f"Press {' '.join(tag.text.split())!r}: {tag.get('value') or tag.get('href')}")
        before = self.form
        with self.action():
            self.browser.press(tag)
        if tag.get("id") == "new":
            bare = fresh_load(f"{self.table.path}?{urlencode(some(before, MODES))}")
            assert (form_of(self.browser.page), words_on(self.browser.page)) == bare

    @rule()
    def press_twice_as_often(self):
        self.press()

    @rule()
    def paste(self):
        def texts(tag):
            is_text = tag.name in ("input", "textarea") and tag.get("name") and not tag.get("type")
            if not is_text or tag["name"] in MODES.split():
                return []
            pastes = look_up(self.table.pastes, tag["name"])
            if self.browser.has_scripts and "marks" in tag.get("class", []):
                return []
            if self.browser.has_scripts and is_behind_squares(tag):
                return pastes
            return pastes or self.values_for(tag)[:-1]

        if tag := self.pick_control(texts):
            text = self.random.choice(texts(tag))
            note(f"Paste {text[:60]!r} in {tag['id']}")
            with self.action(needs_undo=self.browser.has_scripts):  # Else it is only typing.
                self.browser.paste(tag, text)

    @precondition(lambda self: self.table.files)
    @rule()
    def give_a_file(self):
        if tag := self.pick_control(lambda tag: tag.get("id") in self.table.files):
            content = self.random.choice(self.table.files[tag["id"]])
            note(f"Give {content} to {tag['id']}")
            before = self.form
            with self.action():
                self.browser.choose_file(tag, content)
            if content.startswith((b"bad", b"\x89")):
                assert self.browser.page.find(class_="problem")
                assert not differences(before, self.form)

    @precondition(lambda self: self.browser.undo_button())
    @rule()
    def undo(self):
        expected, position = self.undone[self.browser.position], self.browser.position
        self.browser.press(self.browser.undo_button())
        if not self.browser.has_scripts:
            self.history = {n: form for n, form in self.history.items() if n <= position}
        assert not differences(expected, self.form)
        self.typed = self.form

    @precondition(lambda self: self.browser.position - 1 in self.history)
    @rule()
    def back(self):
        self.browser.go(-1)
        self.arrive(self.history[self.browser.position])

    @precondition(lambda self: self.browser.position + 1 in self.history)
    @rule()
    def redo(self):
        """With the page's button if it has one, or else with the browser's Forward."""
        expected = self.history[self.browser.position + 1]
        if button := self.browser.page.find(id="redo", hidden=False):
            self.browser.press(button)
        else:
            self.browser.go(1)
        self.arrive(expected)

    @precondition(lambda self: self.reloaded is not self.browser.page)
    @rule()
    def reload(self):
        self.browser.reload()
        self.reloaded = self.browser.page
        self.arrive(self.history[self.browser.position])

    @invariant()
    def keeps_the_rules(self):
        page, form = self.browser.page, self.form
        self.counts["steps"] += 1
        assert not differences(self.typed, form), "A field is not as it was typed."
        self.typed |= form
        self.history[self.browser.position] = form
        assert page.find(id="results").text.strip() or page.find(class_="problem")
        if self.has_refused_a_file(page) or page.find(id="play-it"):
            return
        if self.browser.address:
            fresh_form, fresh_words = fresh_load(self.browser.address)
            assert not differences(form, self.table.meaning(fresh_form))
            assert words_on(page) == fresh_words
        self.equals_the_json_route(page, self.in_force(page, form))

    def has_refused_a_file(self, page):
        """That refusal takes the result's place, and is in no address."""
        problem = page.find(id="problem")
        return problem and re.search("picture|file", problem.text)

    def in_force(self, page, form):
        """What the page asks: its fields, and the hidden values whose input is still there."""
        asked = some(dict(parse_qsl(urlsplit(self.browser.address).query)), "do offset effort")
        asked |= {name: value for name, value in form.items() if not HASHED.fullmatch(value)}
        for name in form.keys() - asked.keys():
            value, stamp = HASHED.fullmatch(form[name]).groups()
            for pattern, owner in self.table.owners.items():
                if match := re.fullmatch(pattern, name):
                    now = owner(form, *match.groups())
                    if self.made_for.setdefault((name, stamp), now) == now:
                        asked[name] = value
        for line in page.find_all(class_="line"):
            written = "".join(box.text for box in line.find_all(class_="box"))
            is_unread = line["aria-label"].startswith("Scramble")  # Its length is not known.
            is_full = len(written) >= (5 if is_unread else len(line.find_all(class_="box")))
            asked[line["id"].replace("line", "boxes")] = written if is_full else ""
        return asked

    def equals_the_json_route(self, page, form):
        if not (request := self.table.request(form)):
            return
        post = small_app().test_client().post
        reply = post(self.table.route, json=request)
        if reply.status_code != 200:
            assert page.find(id="problem") or page.find(class_="reason"), reply.text
            return
        for shown, expected in self.table.results(page, reply.json, form):
            assert shown == expected, (shown, expected, request)
        if form.get("hints") and reply.json.get("check") != "best":
            unhidden = post(self.table.route, json=self.table.request(form | {"hints": ""})).json
            earned = json.dumps([reply.json, form], ensure_ascii=False).upper()
            undo = str(page.find(id="undo-link"))  # It holds what the user typed before.
            source = f"{page} {page.text}".replace(undo, "").upper()
            for word in map(str.upper, self.table.solutions(unhidden)):
                is_secret = len(word) > 3 and word not in earned and word not in OWN_WORDS
                assert not (is_secret and re.search(rf"\b{re.escape(word)}\b", source)), word

    def teardown(self):
        if self.browser:
            self.browser.close()


def run(table, driver, quick, long):
    """`quick` and `long` are the sequences, and the steps in each, for those profiles."""
    sequences, steps = long if settings.get_current_profile_name() == "long" else quick
    limits = settings(max_examples=sequences, stateful_step_count=steps, phases=[Phase.generate])
    counts = Counter()
    with stored_readings():
        run_state_machine_as_test(lambda: Machine(table, driver, counts), settings=limits)
    print(dict(counts))  # `pytest -rP` shows this.
