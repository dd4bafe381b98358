"""Two browsers with one interface. `page` is what is on the screen, and the rest take its tags."""

import io
from urllib.parse import urlencode, urljoin

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

CONTROLS = ["input", "textarea", "select", "button", "a"]


def parsed(html):
    main = html[html.index("<main") :].replace("\r\n", "\n")  # As a browser's parser does.
    return BeautifulSoup(main, "html.parser").main


def value_of(tag):
    """What a field would send, or None."""
    if tag.name == "select":
        return (tag.find(selected=True) or tag.option)["value"]
    if tag.name == "textarea":
        return tag.get("value", tag.text.removeprefix("\n"))
    is_off = tag.get("type") in ("checkbox", "radio") and not tag.has_attr("checked")
    return None if is_off or tag.get("type") == "file" else tag.get("value", "")


def is_behind_squares(tag):
    return "plain" in tag.get("class", [])


def fields_in(page):
    return [tag for tag in page.descendants if tag.name in CONTROLS[:3] and tag.get("name")]


class NoScript:
    """Plain forms and links, over Flask's test client. Back loads its page again."""

    has_scripts = False

    def __init__(self, app, address):
        self.client, self.history, self.position = app.test_client(), [], -1
        self._go(address, referrer="")

    @property
    def address(self):
        return self.page.find(id="tool")["data-address"]

    def _go(self, url, referrer=None, data=None):
        self.position += 1
        self.history[self.position :] = [(url, self.url if referrer is None else referrer, data)]
        self.reload()

    def reload(self):
        url, referrer, data = self.history[self.position]
        body = [(k, (io.BytesIO(v), "file") if isinstance(v, bytes) else v) for k, v in data or []]
        options = {"method": "POST", "data": MultiDict(body)} if data else {}
        reply = self.client.open(url, headers={"Referer": referrer}, **options)
        reply.request.input_stream.close()
        assert reply.status_code < 500
        self.url, self.files = reply.request.url, []
        if reply.location:
            self.history[self.position] = reply.location, referrer, None
        if reply.location or "Check progress" in reply.text:
            return self.reload()
        self.page = parsed(reply.text)
        return None

    def go(self, by):
        self.position += by
        self.reload()

    def type(self, tag, text):
        if tag.name == "select":
            for option in tag.find_all("option"):
                option.attrs = {"value": option["value"]}
            tag.find(value=text)["selected"] = ""
        elif tag.get("type") not in ("checkbox", "radio"):
            tag["value"] = text if tag.name == "textarea" else text.replace("\n", " ")
        elif tag.attrs.pop("checked", None) is None or tag["type"] == "radio":
            for other in self.page.find_all(type="radio", attrs={"name": tag["name"]}):
                other.attrs.pop("checked", None)
            tag["checked"] = ""

    def settle(self):
        """Enter presses the form's first button."""
        self.press(self.page.find(id="tool").button)

    def paste(self, tag, text):
        self.type(tag, text)
        self.settle()

    def press(self, tag):
        if tag.name == "a":
            return self._go(urljoin(self.url, tag["href"]))
        form = self.page.find(id="tool")
        sent = [(field["name"], value_of(field)) for field in fields_in(form)]
        sent = [(name, value.replace("\n", "\r\n")) for name, value in sent if value is not None]
        sent += [(tag["name"], tag["value"])] if tag.get("name") else []
        path = form["action"].partition("#")[0]
        if tag.get("formmethod", form["method"]) == "post":
            return self._go(path, data=sent + self.files)
        return self._go(f"{path}?{urlencode(sent)}")

    def choose_file(self, tag, content):
        self.files = [(tag["name"], content)]
        self.press(
            self.page.find(formmethod="post", string="Read it") or self.page.find(id="solve")
        )

    def undo_button(self):
        return self.page.find(id="undo-link")

    def close(self):
        self.history.clear()


class Chromium:
    has_scripts = True

    # A copy of the page, with each field's state in its attributes and each control numbered.
    SNAPSHOT = """(controls) => {
      const main = document.querySelector("main"), copy = main.cloneNode(true);
      window.controls = [...main.querySelectorAll(controls)];
      copy.querySelectorAll(controls).forEach((tag, n) => {
        const { value, checked, options } = window.controls[n];
        tag.dataset.number = n;
        if (tag.matches("input, textarea")) tag.setAttribute("value", value);
        tag.toggleAttribute("checked", Boolean(checked));
        [...(options ?? [])].forEach((o, i) => tag[i].toggleAttribute("selected", o.selected));
      });
      copy.querySelectorAll("noscript").forEach((tag) => tag.remove());
      const { address } = main.querySelector("#tool").dataset;
      const shown = address && location.pathname + location.search;
      return [copy.outerHTML, navigation.currentEntry.index, shown];
    }"""
    REACH = """(n) => {
      for (let tag = controls[n]; tag; tag = tag.parentElement) if ("open" in tag) tag.open = true;
      controls[n].focus();
      return controls[n];
    }"""
    SET = """(field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }"""
    IS_SETTLED = """() => !window.isLeaving && document.querySelector(".with-scripts #tool")
      && !document.querySelector("[aria-busy], .reading:not([hidden]), #undo:disabled")"""

    def __init__(self, visit, address):
        self.tab = visit(address)
        self.settle()

    def _look(self):
        html, self.position, self.address = self.tab.evaluate(self.SNAPSHOT, ",".join(CONTROLS))
        self.page = parsed(html)

    def _reach(self, tag):
        return self.tab.evaluate_handle(self.REACH, int(tag["data-number"]))

    def settle(self):
        self.tab.wait_for_function(self.IS_SETTLED, polling=20)
        self._look()

    def reload(self):
        self.tab.reload()
        self.settle()

    def go(self, by):
        (self.tab.go_back if by < 0 else self.tab.go_forward)()
        self.settle()

    def type(self, tag, text):
        if tag.name == "select":
            self._reach(tag).select_option(text)
        elif tag.get("type") in ("checkbox", "radio"):
            self._reach(tag).dispatch_event("click")
        elif is_behind_squares(tag) or "marks" in tag.get("class", []):
            self._reach(tag).evaluate(self.SET, text)
        else:
            self._reach(tag).fill(text)
        self.position = self.tab.evaluate("navigation.currentEntry.index")

    def paste(self, tag, text):
        if is_behind_squares(tag):
            self._reach(tag.find_next_sibling(class_="keys-field"))
        else:
            self._reach(tag).select_text()
        self.tab.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.tab.keyboard.press("ControlOrMeta+V")
        self.settle()

    def press(self, tag):
        leaves = tag.name == "a" or tag.has_attr("data-plain")
        click = "(tag, leaves) => { window.isLeaving = leaves && tag.isConnected; tag.click(); }"
        self._reach(tag).evaluate(click, leaves)
        self.settle()

    def choose_file(self, tag, content):
        self._reach(tag).set_input_files({"name": "file", "mimeType": "a/b", "buffer": content})
        self.settle()

    def undo_button(self):
        return self.page.find(id="undo", hidden=False)

    def close(self):
        self.tab.context.close()
