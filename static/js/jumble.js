// Typing a Jumble without stopping: digits draw circles, and the caret moves on by itself.

import { changed, form } from "./live.js";

const all = (selector) => [...form.querySelectorAll(selector)];
const SCRAMBLE = ".entry .letters";
const DAILY_SCRAMBLES = 4;
const MOST_SQUARES = 30;
const count = { scrambles: ".scramble", answer_words: ".sizes input" };
// Digits leave the field as circles. This is what has been typed of them, and the circles before.
let circling = null;
let retyped = null; // The field that has been typed afresh, whose next digits replace its circles.
let composing = null; // While a phone's keyboard is composing: the circles before it began.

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

/** Move the digits at the end of a field into its squares, unless one of them can be no square. */
function takeCircles(field, before) {
  const row = field.closest(".scramble");
  const [, letters, digits] = field.value.match(/^([^\d:]*)([\d:][\d,\s]*)$/) ?? [, field.value, ""];
  const squares = letters.replace(/\s/g, "").length;
  const places = placesOf(digits, squares);
  const isPossible = places.every((place) => place >= 1 && place <= MOST_SQUARES);
  addSquares(row, Math.max(squares, ...(isPossible ? places : [])));
  for (const box of row.querySelectorAll(".square input")) {
    box.checked = before.includes(box.value) !== (isPossible && places.includes(Number(box.value)));
  }
  circling = digits && isPossible ? { field, letters: letters.trim(), digits, before } : null;
  if (circling) field.value = letters.trim();
}

const circlesOf = (field) => all(`#${field.closest(".scramble").id} .square :checked`).map((box) => box.value);

/** Several scrambles fill this row and the next ones. One ends at a semicolon or its last circle. */
function spread(field, text) {
  const parts = (text.match(/[^\d;\n]*\d[\d, ]*|[^\d;\n]+/g) ?? []).filter((part) => part.trim());
  const fields = all(SCRAMBLE).slice(all(SCRAMBLE).indexOf(field));
  if (parts.length < 2 || parts.length > fields.length) return false;
  parts.forEach((part, index) => {
    if (index) openNext("scrambles", fields[index - 1].closest(".scramble"));
    fields[index].value = part.trim();
    takeCircles(fields[index], []);
  });
  const isWholePuzzle = field === all(SCRAMBLE)[0] && parts.length >= DAILY_SCRAMBLES;
  for (const leftover of isWholePuzzle ? fields.slice(parts.length) : []) {
    leftover.value = "";
    takeCircles(leftover, []);
  }
  const last = fields[parts.length - 1];
  const state = circling;
  last.focus();
  circling = state;
  return true;
}

function onScramble(field, inputType, circles = circlesOf(field)) {
  const { letters, digits, before } = circling?.field === field ? circling : {};
  const added = digits && field.value.startsWith(letters) ? field.value.slice(letters.length) : null;
  if (added !== null && /^[\d,\s]*$/.test(added)) {
    field.value = letters + digits + added;
    takeCircles(field, before);
  } else if (digits && inputType === "deleteContentBackward" && field.value === letters.slice(0, -1)) {
    field.value = letters + digits.slice(0, -1); // The last thing typed was a digit, so that goes.
    takeCircles(field, before);
  } else if (/\d\D*$/.test(field.value) && field.selectionStart < field.value.length) {
    circling = null; // A digit in the middle is a slip, for the server to name.
  } else if (!spread(field, field.value)) {
    takeCircles(field, retyped === field && /\d/.test(field.value) ? [] : circles);
  }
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

function step(selector, field, by) {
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
  else if (target.matches("#preview input") && target.value) step("#preview input", target, 1);
}, true);

// Changing a field's text in mid-composition makes a phone's keyboard type it all again.
form.addEventListener("compositionstart", ({ target }) => {
  if (target.matches(SCRAMBLE)) composing = circlesOf(target);
});

form.addEventListener("compositionend", ({ target }) => {
  if (!target.matches(SCRAMBLE)) return;
  onScramble(target, "", composing ?? circlesOf(target));
  composing = null;
  changed(form);
});

// A field would turn pasted line ends into spaces, so they are read on the way in.
form.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  if (!target.matches(SCRAMBLE) || !spread(target, clipboardData.getData("text").replaceAll("\r", ""))) return;
  event.preventDefault();
  changed(form);
});

form.addEventListener("beforeinput", (event) => {
  const { target, data, isComposing } = event;
  if (!target.matches(SCRAMBLE)) return;
  const kept = target.value.length - (target.selectionEnd - target.selectionStart);
  if (!kept && (target.value || !/^\d/.test(data ?? ""))) [retyped, circling] = [target, null];
  if (target !== circling?.field || isComposing || !/^[\p{L}?]$/u.test(data ?? "")) return;
  // A letter straight after a circle begins the next scramble, if that is still empty.
  const row = target.closest(".scramble");
  if (row.nextElementSibling?.querySelector(SCRAMBLE).value !== "") return;
  event.preventDefault();
  const next = openNext("scrambles", row).querySelector(SCRAMBLE);
  next.focus();
  next.value = data;
  changed(next);
});

for (const type of ["focusout", "pointerdown"]) form.addEventListener(type, () => (circling = retyped = null));

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.id === "caption") {
    event.preventDefault();
    form.elements.solve.click();
  } else if (key === "Enter" && target.matches(SCRAMBLE)) {
    event.preventDefault();
    if (target.value) step(`${SCRAMBLE}, #size1`, target, 1);
    else form.elements.size1.focus();
  } else if (target.matches("#preview input")) {
    const by = { ArrowLeft: -1, ArrowRight: 1, " ": 1, Backspace: target.value ? 0 : -1 }[key];
    if (!by) return;
    event.preventDefault();
    step("#preview input", target, by);
  }
});
