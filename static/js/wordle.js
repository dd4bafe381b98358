// Keying a game: Enter moves from a guess to its colours, and on to the next row.

import { announce, changed, form, insert, press, step } from "./live.js";

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
let typingIn = null;

function nextGuess(row) {
  const marks = row.querySelector(".marks").value;
  const isWon = /^g+$/i.test(marks) && marks.length >= row.querySelectorAll(".tile").length;
  const next = isWon ? null : row.nextElementSibling;
  if (next) next.hidden = false;
  return next?.querySelector(".typed");
}

function colour(tile, mark) {
  step(new URLSearchParams(tile.value).get("did"));
  tile.dataset.mark = mark;
  const row = tile.closest(".guess");
  const field = row.querySelector(".marks");
  field.value = [...tile.parentNode.children].map((each) => each.dataset.mark).join("");
  row.classList.remove("open");
  changed(field);
}

/** The guess after the last one that has colours. */
function openGuess() {
  const coloured = [...form.querySelectorAll(".guess")].reverse().find((row) => row.querySelector(".marks").value);
  return coloured ? nextGuess(coloured) : document.getElementById("guess1");
}

/** The sound keyboard types where the caret last was, if that is still on show. */
function typeSound(key) {
  const field = typingIn?.offsetParent && !typingIn.closest("details:not([open])") ? typingIn : openGuess();
  if (!field) return;
  const [start, end] = field === typingIn ? [field.selectionStart, field.selectionEnd] : Array(2).fill(field.value.length);
  const before = field.value.slice(0, start);
  const sounds = field.value.split(/\s+/).filter(Boolean).length;
  if (key === "delete") {
    field.setRangeText("", start < end ? start : before.search(/\S*\s*$/), end, "end");
    changed(field);
  } else if (start === end && sounds >= Number(field.closest(".guesses")?.dataset.length || Infinity)) {
    announce("The row is full. Give it its colours.");
    field.closest(".guess").querySelector("#all-grey")?.focus();
  } else {
    insert(field, `${/\S$/.test(before) ? " " : ""}${key} `, field !== typingIn);
  }
}

// A shared result has several lines, which a field would run together. The server reads it.
form.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const text = clipboardData.getData("text");
  const rows = text.match(/(?:[🟩🟧🟨🟦⬛⬜◼◻]\uFE0F?|:\w+_square:){2,}/gu) ?? [];
  if (!target.matches(".typed, .marks") || rows.length < (target.matches(".typed") ? 1 : 2)) return;
  event.preventDefault();
  const pasted = `${target.matches(".typed") ? target.value : ""} Wordle ${rows.join(" ")}`;
  press("change", new URLSearchParams({ did: "the paste", [target.name]: pasted }));
});

form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".typed, #constraints input")) typingIn = target;
  else if (target.matches(".marks, .tile")) typingIn = null;
});

form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.name === "key") {
    typeSound(button.value);
  } else if (button?.matches(".tile")) {
    typingIn = null;
    colour(button, NEXT_MARK[button.dataset.mark]);
  } else if (button?.matches("#all-grey, .suggestion, .choices button")) {
    const [[, did], [name, value]] = new URLSearchParams(button.value);
    const field = document.getElementById(name);
    if (!field) return;
    typingIn = null;
    step(did);
    field.value = value;
    field.closest(".guess").scrollIntoView({ block: "nearest" });
    // On a phone the focus would raise a keyboard over the tiles.
    if (matchMedia("(pointer: fine)").matches) field.nextElementSibling?.focus();
    changed(field);
  } else {
    return;
  }
  event.preventDefault();
});

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches(".typed") && target.value) {
    event.preventDefault();
    target.nextElementSibling.focus();
  } else if (key === "Enter" && target.matches(".marks")) {
    event.preventDefault();
    const row = target.closest(".guess");
    if (!target.value) row.querySelector("#all-grey")?.click();
    nextGuess(row)?.focus();
  } else if (target.matches(".tile") && key.toUpperCase() in NEXT_MARK && !event.ctrlKey) {
    colour(target, key.toUpperCase());
    target.nextElementSibling?.focus();
  }
});
