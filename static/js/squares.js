// Lines of squares to write in, as in a crossword app. Each line has a plain field, with a letter or
// a ? for each square. That is all of its state: the squares are drawn from it, and it is what is sent.
//
// Keys arrive in the line's unseen `.keys-field`, since only a text field raises a phone's keyboard.
// What a key does depends on the squares alone, and never on a verdict. While a hint is on its way,
// keys wait for it.

import { changed, form, pressUnderWay, TYPING } from "./live.js";

const LINE = "[data-squares]";
const EMPTY = "?";
const PADDING = "_".repeat(40); // For Backspace to delete, since phones report no key.
let cursor = null; // A `line`, its `letters`, a `place`, and the fixed letters just typed `over`.
const waitingKeys = [];
let keyed = ""; // What the keys field held when it was last looked at.

const fieldOf = (line) => line.querySelector(".plain");
const squaresOf = (line) => [...line.querySelectorAll("[data-square]")];
const isFixed = (square) => square.matches(".hinted");
const isLetter = (text) => /^\p{L}$/u.test(text);
const inCapitals = (letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter);
const lines = () => [...form.querySelectorAll(LINE)].filter((line) => line.offsetParent);

function lettersOf(line) {
  const written = [...fieldOf(line).value].filter((mark) => !/\s/.test(mark));
  return squaresOf(line).map((square, place) => (isFixed(square) ? square.textContent : (written[place] ?? EMPTY)));
}

const textOf = (line) => lettersOf(line).map(inCapitals).join("");
const firstGap = (line) => [...lettersOf(line), EMPTY].indexOf(EMPTY);
export const isFull = (line) => !lettersOf(line).includes(EMPTY);

/** The first square that can be written in, from a place on. Past the last, it is the line's length. */
function openFrom(line, place, by = 1) {
  const squares = squaresOf(line);
  while (squares[place] && isFixed(squares[place])) place += by;
  return Math.min(place, squares.length);
}

function draw() {
  if (cursor && !cursor.line.isConnected) cursor = null;
  if (cursor) Object.assign(cursor, { place: openFrom(cursor.line, cursor.place), letters: textOf(cursor.line) });
  for (const line of form.querySelectorAll(LINE)) {
    const [letters, squares] = [lettersOf(line), squaresOf(line)];
    const place = line === cursor?.line && line.contains(document.activeElement) ? cursor.place : -1;
    squares.forEach((square, n) => {
      square.textContent = letters[n] === EMPTY ? "" : inCapitals(letters[n]);
      square.classList.toggle("cursor", n === place);
      square.classList.toggle("cursor-after", n === place - 1 && place === squares.length);
    });
    const spoken = letters.map((letter) => (letter === EMPTY ? "blank" : letter)).join(" ");
    line.querySelector(".keys-field").ariaLabel = `${fieldOf(line).ariaLabel}: ${spoken}`;
  }
}

/** Put the cursor in a line: by default on its first empty square, or else at its end. */
export function moveTo(line, place = firstGap(line)) {
  cursor = { line, place: openFrom(line, place), over: "" };
  line.querySelector(".keys-field").focus({ preventScroll: true });
  if (!keyed) clear(line.querySelector(".keys-field"));
  line.scrollIntoView({ block: "nearest" });
  draw();
}

/** The next line that has an empty square, going round to the top. */
function nextLine() {
  const all = lines();
  const after = all.indexOf(cursor.line) + 1;
  return [...all.slice(after), ...all.slice(0, after - 1)].find((line) => !isFull(line));
}

function put(place, letter) {
  const letters = lettersOf(cursor.line);
  if (inCapitals(letters[place]) === inCapitals(letter)) return;
  letters[place] = letter;
  fieldOf(cursor.line).value = letters.join("").replace(/\?+$/, "");
  changed(fieldOf(cursor.line), TYPING);
}

/** The hinted and printed letters just before the cursor: all of them, and from each word on. */
function fixedBefore({ line, place }) {
  const parts = [...line.querySelectorAll("[data-square], b")];
  const end = parts.indexOf(squaresOf(line)[place]);
  const fixed = [];
  for (const part of parts.slice(0, Math.max(end, 0)).reverse()) {
    if (part.matches("[data-square]") && !isFixed(part)) break;
    fixed.unshift(part);
  }
  const starts = fixed.filter((part, n) => !n || part === part.parentNode.firstElementChild);
  const textFrom = (start) => fixed.slice(fixed.indexOf(start)).map((part) => part.textContent).join("");
  return starts.map((start) => textFrom(start).replace(/\P{L}/gu, ""));
}

/**
 * People type whole words, so fixed letters may be typed or left out: after a hinted F, FRUGAL and
 * RUGAL do the same. Keys that only began like them, as ARMY does after a printed AND, are written
 * after all. A letter that doubles a hinted one has to be typed twice, as in the whole word.
 */
function type(letter) {
  const [fixed, over] = [fixedBefore(cursor), cursor.over];
  if (fixed.some((text) => text.startsWith(over + inCapitals(letter)))) {
    cursor.over += inCapitals(letter);
    return;
  }
  const [first, ...rest] = fixed.includes(over) ? [letter] : [...over, letter];
  fill(first);
  rest.forEach(type);
}

/** A letter past the end of a line makes it longer, if it `grows`, or else begins the next. */
function fill(letter) {
  const { line, place } = cursor;
  const squares = squaresOf(line);
  if (place === squares.length && place < Number(line.dataset.grows ?? 0)) {
    squares[place - 1].after(Object.assign(squares[place - 1].cloneNode(), { id: "" }));
  } else if (place === squares.length) {
    const next = line !== lines().pop() && nextLine();
    if (!next) return;
    moveTo(next, 0);
    return type(letter);
  }
  put(place, letter);
  cursor = { line, place: openFrom(line, place + 1), over: "" };
}

/** Rub out the letter under the cursor, or if there is none, the one before it. */
function erase() {
  const { line, place, over } = cursor;
  const isWritten = (lettersOf(line)[place] ?? EMPTY) !== EMPTY;
  const target = isWritten ? place : openFrom(line, place - 1, -1);
  const above = lines()[lines().indexOf(line) - 1];
  if (over) cursor.over = over.slice(0, -1);
  else if (target < 0 && above && "runsBack" in line.dataset) moveTo(above);
  if (over || target < 0) return;
  put(target, EMPTY);
  cursor.place = target;
}

/** A page may have its own use for a key. Gives whether the key is still to be acted on. */
const offerToPage = (key) => cursor.line.dispatchEvent(new CustomEvent("key", { bubbles: true, cancelable: true, detail: { key, ...cursor } }));

function enter() {
  const next = offerToPage("Enter") && nextLine();
  if (next) moveTo(next, 0);
}

/** A phone's keyboard rewrites a whole word at a time, so the keys are worked out from the change. */
function onKeys(keys) {
  const [before, now] = [[...keyed], [...keys.value]];
  const same = [...before, null].findIndex((mark, n) => mark !== now[n]);
  keyed = keys.value;
  for (let count = same; count < before.length; count++) inOrder(erase);
  for (const mark of now.slice(same)) inOrder(() => (isLetter(mark) ? type(mark) : offerToPage(mark)));
}

function inOrder(act) {
  if (act) waitingKeys.push(act);
  while (waitingKeys.length && !pressUnderWay()) {
    const next = waitingKeys.shift();
    if (cursor) next();
    draw();
  }
  if (waitingKeys.length) pressUnderWay().then(() => inOrder());
}

/** If a hint, a tile or Undo has changed the cursor's line, the cursor goes to its first gap. */
function onShown() {
  const isChanged = cursor?.line.isConnected && cursor.letters !== textOf(cursor.line);
  if (isChanged) cursor = { line: cursor.line, place: firstGap(cursor.line), over: "" };
  draw();
}

function clear(keys) {
  keyed = keys.value = PADDING;
  keys.setSelectionRange(PADDING.length, PADDING.length);
}

form.addEventListener("input", ({ target, isComposing }) => {
  if (target.matches(".keys-field") && cursor) onKeys(target);
  else if (target.matches(".plain")) draw();
  if (target === document.activeElement && target.matches(".keys-field") && !isComposing && !target.value) clear(target);
}, true);

function takeKeys(keys) {
  clear(keys);
  if (cursor?.line !== keys.closest(LINE)) moveTo(keys.closest(LINE));
  draw();
}

form.addEventListener("focusin", ({ target }) => target.matches(".keys-field") && takeKeys(target));
// A window that is not in front gives no `focusin`.
form.addEventListener("keydown", ({ target }) => target.matches(".keys-field") && !target.closest(LINE).contains(cursor?.line ?? null) && takeKeys(target), true);
form.addEventListener("focusout", () => setTimeout(draw));
form.addEventListener("shown", onShown);

form.addEventListener("keydown", (event) => {
  if (!event.target.matches(".keys-field") || event.isComposing) return;
  event.target.setSelectionRange(keyed.length, keyed.length); // Keys are only ever added at its end.
  const beside = (line, by) => lines()[lines().indexOf(line) + by] ?? line;
  const act = {
    Enter: enter,
    Backspace: erase,
    Delete: ({ line, place }) => place < squaresOf(line).length && put(place, EMPTY),
    ArrowLeft: ({ line, place }) => moveTo(line, Math.max(openFrom(line, place - 1, -1), 0)),
    ArrowRight: ({ line, place }) => moveTo(line, place + 1),
    ArrowUp: ({ line, place }) => moveTo(beside(line, -1), place),
    ArrowDown: ({ line, place }) => moveTo(beside(line, 1), place),
    Home: ({ line }) => moveTo(line, 0),
    End: ({ line }) => moveTo(line, Infinity),
  }[event.key];
  if (!act) return;
  event.preventDefault();
  inOrder(() => act(cursor));
});

// A square that is a button is the page's to deal with. Any other tap on a line writes in it.
form.addEventListener("mousedown", (event) => event.target.closest(LINE) && !event.target.closest("button, a") && event.preventDefault());
form.addEventListener("click", ({ target }) => {
  const line = target.closest(LINE);
  if (!line || target.closest("button, a, .keys-field")) return;
  const place = squaresOf(line).indexOf(target);
  moveTo(line, place < 0 ? undefined : place);
});

draw();
const first = form.querySelector(".keys-field[autofocus]"); // It was hidden when the browser looked.
if (first && matchMedia("(pointer: fine)").matches) moveTo(first.closest(LINE));
