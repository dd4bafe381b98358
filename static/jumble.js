// Typing a Jumble without stopping: digits draw circles, and the caret moves on by itself.

import { changed, form } from "./live.js";

const all = (selector) => [...form.querySelectorAll(selector)];
const count = { scrambles: ".scramble", answer_words: ".sizes input" };
let justCircled = null;

function show(name, number) {
  const items = all(count[name]);
  form.elements[name].value = Math.min(number, items.length);
  items.forEach((item, index) => (item.hidden = index >= number));
}

/** The item after this one, made visible if it was not. */
function openNext(name, item) {
  const items = all(count[name]);
  const index = items.indexOf(item) + 1;
  if (items[index]?.hidden) show(name, index + 1);
  return items[index];
}

function addSquares(row, wanted) {
  const squares = row.querySelector(".squares");
  for (let place = squares.children.length + 1; place <= Math.min(wanted, 30); place++) {
    const square = squares.appendChild(squares.firstElementChild.cloneNode(true));
    const box = { value: place, checked: false, ariaLabel: `Circle square ${place}` };
    Object.assign(square.querySelector("input"), box);
    square.querySelector("span").textContent = "";
  }
}

function onScramble(field) {
  const row = field.closest(".scramble");
  const [, letters, digits] = field.value.match(/^([^\d:,]*)([\d:,\s]*)$/) ?? [, field.value, ""];
  addSquares(row, letters.replace(/\s/g, "").length);
  if (!digits) {
    for (const hint of all(`#hint, #${row.id} [id^=hint]`)) hint.value = "";
    return;
  }
  field.value = letters.trim();
  for (const place of digits.match(/\d[,:]/.test(digits) ? /\d+/g : /\d/g) ?? []) {
    const box = row.querySelector(`.square [value="${Number(place) || 10}"]`);
    if (box) box.checked = !box.checked;
  }
  justCircled = field;
}

function onSize(field) {
  if (!/\s/.test(field.value)) return;
  const [first, ...rest] = field.value.trimStart().split(/\s+/);
  field.value = first;
  for (const word of rest) {
    const next = openNext("answer_words", field);
    field = next ?? field;
    if (word) field.value = next ? word : `${field.value} ${word}`;
  }
  field.focus();
  if (rest.at(-1) === "") field.select();
}

function step(selector, field, by) {
  const fields = all(selector).filter((item) => item.offsetParent);
  const next = fields[fields.indexOf(field) + by];
  next?.focus();
  next?.select();
}

// These run before live.js sees the event, so that it sends the fields as they end up.
form.addEventListener("input", ({ target }) => {
  if (target.name in count) show(target.name, Number(target.value));
  else if (target.matches(".scramble .letters")) onScramble(target);
  else if (target.matches(".sizes input")) onSize(target);
  else if (target.matches("#preview input") && target.value) step("#preview input", target, 1);
}, true);

form.addEventListener("beforeinput", (event) => {
  const field = justCircled;
  justCircled = null;
  if (event.target !== field || event.isComposing || !/^\p{L}$/u.test(event.data ?? "")) return;
  // A letter straight after a circle begins the next scramble, if that is still empty.
  const row = field.closest(".scramble");
  if (row.nextElementSibling?.querySelector(".letters").value !== "") return;
  event.preventDefault();
  const next = openNext("scrambles", row).querySelector(".letters");
  next.focus();
  next.value = event.data;
  changed(next);
});

form.addEventListener("focusout", () => (justCircled = null));

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches(".scramble .letters")) {
    event.preventDefault();
    if (target.value) step(".scramble .letters, #size1", target, 1);
    else form.elements.size1.focus();
  } else if (target.matches("#preview input")) {
    const by = { ArrowLeft: -1, ArrowRight: 1, " ": 1, Backspace: target.value ? 0 : -1 }[key];
    if (!by) return;
    event.preventDefault();
    step("#preview input", target, by);
  }
});
