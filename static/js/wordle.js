// Keying a game: colouring its tiles, and typing with the sound keyboard.

import { announce, changed, form, insert, press, pressUnderWay } from "./live.js";
import { isFull, moveTo } from "./squares.js";

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
let typingIn = null;

const tilesOf = (row) => [...row.querySelectorAll(".tile")];
const marksOf = (row) => row.querySelector(".marks");
const writtenTiles = (row) => tilesOf(row).filter((tile) => tile.textContent);

/** Write a row's colours, as its tiles show them, into its field. */
function saveColours(row, did) {
  const tiles = tilesOf(row);
  const coloured = tiles.slice(0, tiles.indexOf(writtenTiles(row).pop()) + 1);
  marksOf(row).value = coloured.map((tile) => tile.dataset.mark ?? "B").join("");
  row.classList.remove("open");
  changed(marksOf(row), did);
}

function colour(tile, mark = NEXT_MARK[tile.dataset.mark ?? "B"]) {
  const row = tile.closest(".guess");
  tile.dataset.mark = mark;
  saveColours(row, `the colour of ${tile.textContent} in row ${row.dataset.row}`);
}

function nextGuess(row) {
  const marks = marksOf(row).value;
  const isWon = /^g+$/i.test(marks) && marks.length >= writtenTiles(row).length;
  const next = isWon ? null : row.nextElementSibling;
  if (next) next.hidden = false;
  return next;
}

/** A row that has been given no colours is all grey. */
function finish(row) {
  if (!marksOf(row).value && writtenTiles(row).length) saveColours(row, "the greys");
  const next = nextGuess(row);
  if (next?.matches("[data-squares]")) moveTo(next, 0);
  else next?.querySelector(".typed").focus();
}

/** The guess after the last one that has colours. */
function openGuess() {
  const coloured = [...form.querySelectorAll(".guess")].reverse().find((row) => marksOf(row).value);
  return coloured ? nextGuess(coloured)?.querySelector(".typed") : document.getElementById("guess1");
}

/** The sound keyboard types where the caret last was, if that is still on show. */
async function typeSound(key) {
  await pressUnderWay(); // It may open the next row.
  const field = typingIn?.offsetParent && !typingIn.closest("details:not([open])") ? typingIn : openGuess();
  if (!field) return;
  const [start, end] = field === typingIn ? [field.selectionStart, field.selectionEnd] : Array(2).fill(field.value.length);
  const before = field.value.slice(0, start);
  const sounds = field.value.split(/\s+/).filter(Boolean).length;
  if (key === "delete") {
    field.setRangeText("", start < end ? start : before.search(/\S*\s*$/), end, "end");
    changed(field, "⌫");
  } else if (start === end && sounds >= Number(field.closest(".guesses")?.dataset.length || Infinity)) {
    announce("The row is full. Give it its colours.");
    field.closest(".guess").querySelector("#all-grey")?.focus();
  } else {
    insert(field, `${/\S$/.test(before) ? " " : ""}${key} `, `the key ${key}`, field !== typingIn);
  }
}

// A shared result has several lines, which a field would run together. The server reads it.
form.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const rows = clipboardData.getData("text").match(/(?:[🟩🟧🟨🟦⬛⬜◼◻]\uFE0F?|:\w+_square:){2,}/gu) ?? [];
  const field = target.closest(".guess")?.querySelector(".typed");
  if (!field || !rows.length) return;
  event.preventDefault();
  press("change", new URLSearchParams({ did: "the paste", [field.name]: `${field.value} Wordle ${rows.join(" ")}` }));
});

form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".typed, #constraints input")) typingIn = target;
  else if (target.matches(".tile")) typingIn = null;
});

form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button?.matches("[name=key], .tile, .edit")) {
    if (button) typingIn = null;
    return;
  }
  event.preventDefault();
  const row = button.closest(".guess");
  if (button.name === "key") typeSound(button.value);
  else if (button.matches(".tile") && button.textContent) colour(button);
  else moveTo([...row.parentNode.children].find((each) => each === row || !each.querySelector(".typed").value));
});

// Space colours the letter that was just typed.
form.addEventListener("key", (event) => {
  const { key, line, place } = event.detail;
  const tile = tilesOf(line)[place - 1];
  if (key === " " && tile?.textContent) colour(tile);
  if (key !== "Enter") return;
  event.preventDefault();
  if (isFull(line) || ("grows" in line.dataset && writtenTiles(line).length > 1)) finish(line);
});

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches(".typed") && target.value) {
    event.preventDefault();
    press().then(() => finish(target.closest(".guess"))); // Only the server knows its sounds.
  } else if (target.matches(".tile") && target.textContent && key.toUpperCase() in NEXT_MARK && !event.ctrlKey) {
    colour(target, key.toUpperCase());
    target.nextElementSibling?.focus();
  }
});
