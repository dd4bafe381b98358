// Typing a Jumble without stopping: digits draw circles, and the caret moves on by itself.

import { changed, form, press, TYPING } from "./live.js";

const all = (selector) => [...form.querySelectorAll(selector)];
const SCRAMBLE = ".scramble > .letters";
const MOST_SQUARES = 30;
const count = { scrambles: ".scramble", answer_words: ".sizes input" };
let circling = null; // Digits leave the field as circles. These are the ones that have just done so.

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
  for (let place = squares.children.length + 1; place <= Math.min(wanted, MOST_SQUARES); place++) {
    const square = squares.appendChild(squares.firstElementChild.cloneNode(true));
    const box = { value: place, checked: false, ariaLabel: `Circle square ${place}` };
    Object.assign(square.querySelector("input"), box);
    square.querySelector("span").textContent = "";
  }
}

/** A lone number that is past the last square is a place for each digit, as on the server. */
function placesOf(typed, squares) {
  const numbers = typed.match(/\d+/g) ?? [];
  const byDigit = numbers.length === 1 && (numbers[0].length > 2 || numbers[0] > squares);
  return (byDigit ? [...numbers[0]] : numbers).map(Number);
}

/** Make the digits at the end of a field its circles, unless one of them can be no square. */
function takeCircles(field) {
  const [, letters, digits] = field.value.match(/^([^\d:]*)([\d:][\d,\s]*)$/) ?? [, field.value, ""];
  const squares = letters.replace(/\s/g, "").length;
  const places = placesOf(digits, squares);
  const isPossible = places.every((place) => place >= 1 && place <= MOST_SQUARES);
  addSquares(field.parentNode, Math.max(squares, ...(isPossible ? places : [])));
  circling = digits && isPossible ? { field, letters: letters.trim(), digits } : null;
  if (!circling) return;
  field.value = letters.trim();
  drawCircles(field, places);
}

function drawCircles(field, places) {
  for (const box of field.parentNode.querySelectorAll(".square input")) box.checked = places.includes(Number(box.value));
}

/** One scramble ends at a semicolon, a line end or its last circle. */
const scramblesIn = (text) => (text.match(/[^\d;\n]*\d[\d, ]*|[^\d;\n]+/g) ?? []).filter((part) => part.trim());

/** Letters after a scramble's circles run on into the next row, and replace what is there. */
function runOn(field) {
  const parts = scramblesIn(field.value);
  const fields = all(SCRAMBLE).slice(all(SCRAMBLE).indexOf(field));
  if (parts.length < 2 || parts.length > fields.length) return takeCircles(field);
  parts.forEach((part, index) => {
    if (index) openNext("scrambles", fields[index - 1].parentNode);
    fields[index].value = part.trim();
    fields[index].focus();
    takeCircles(fields[index]);
  });
}

function onScramble(field, inputType) {
  const { letters, digits } = circling?.field === field ? circling : {};
  if (digits && field.value.startsWith(letters)) {
    field.value = letters + digits + field.value.slice(letters.length);
  } else if (digits && inputType === "deleteContentBackward" && field.value === letters.slice(0, -1)) {
    field.value = letters + digits.slice(0, -1); // The last thing typed was a digit, so that goes.
    drawCircles(field, []);
  } else if (field.selectionStart < field.value.length) {
    circling = null; // A digit in the middle is a slip.
    return;
  }
  runOn(field);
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
  if (rest[rest.length - 1] === "") field.select();
}

function moveTo(selector, field, by) {
  const fields = all(selector).filter((item) => item.offsetParent);
  const next = fields[fields.indexOf(field) + by];
  next?.focus();
  next?.select();
}

// These run before live.js sees the event, so that it sends the fields as they end up.
form.addEventListener("input", (event) => {
  const { target } = event;
  if (target.name in count) show(target.name, Number(target.value));
  else if (target.matches(SCRAMBLE) && !event.isComposing) onScramble(target, event.inputType);
  else if (target.matches(".sizes input")) onSize(target);
  else if (target.matches("#preview input") && target.value) moveTo("#preview input", target, 1);
}, true);

// Changing a field's text in mid-composition makes a phone's keyboard type it all again.
form.addEventListener("compositionend", ({ target }) => {
  if (!target.matches(SCRAMBLE)) return;
  onScramble(target, "");
  changed(target, TYPING);
});

// Several scrambles pasted in the first row are a whole puzzle. In a later one they fill from there.
form.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const parts = scramblesIn(clipboardData.getData("text").replaceAll("\r", ""));
  if (!target.matches(SCRAMBLE) || parts.length < 2) return;
  event.preventDefault();
  const fields = new URLSearchParams({ did: "the paste", [target.name]: parts.join(";") });
  press(target.name === "word1" ? "replace" : "change", fields);
});

for (const type of ["focusout", "pointerdown"]) form.addEventListener(type, () => (circling = null));
form.addEventListener("keyup", ({ key }) => /^(Arrow|Home)/.test(key) && (circling = null));

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.id === "caption") {
    event.preventDefault();
    form.elements.solve.click();
  } else if (key === "Enter" && target.matches(SCRAMBLE)) {
    event.preventDefault();
    if (target.value) moveTo(`${SCRAMBLE}, #size1`, target, 1);
    else form.elements.size1.focus();
  } else if (target.matches("#preview input")) {
    const by = { ArrowLeft: -1, ArrowRight: 1, " ": 1, Backspace: target.value ? 0 : -1 }[key];
    if (!by) return;
    event.preventDefault();
    moveTo("#preview input", target, by);
  }
});
