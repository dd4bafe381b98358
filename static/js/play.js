// Writing in a puzzle's boxes. Each run of open boxes is a text field, and the caret flows through them.

import { changed, form } from "./live.js";

const FIELD = ".written input";
let writing = null; // The field that has the caret.
let isComposing = false;

const lettersOf = (text) => text.replace(/\P{L}/gu, "");
const sizeOf = (field) => Number(field.dataset.size);

function beside(field, by, within = field.closest(".line")) {
  const fields = [...within.querySelectorAll(FIELD)].filter((each) => !each.readOnly || each === field);
  return fields[fields.indexOf(field) + by];
}

function enter(field, caret = field?.value.length) {
  field?.focus();
  field?.setSelectionRange(caret, caret);
}

/** Keep only letters. In a full field they overwrite, and past its end they go on to the next. */
function flow(field) {
  const size = sizeOf(field);
  const [before, after] = [[0, field.selectionStart], [field.selectionStart]].map((ends) => lettersOf(field.value.slice(...ends)));
  const letters = before + after.slice(Math.max(before.length + after.length - size, 0));
  const next = before.length >= size && beside(field, 1);
  // Letters past the end of a row wait there for the verdict, and then begin the next row.
  const kept = next || field.closest(".final") ? letters.slice(0, size) : letters;
  if (field.value !== kept) field.value = kept;
  if (!next) return field.setSelectionRange(before.length, before.length);
  const spare = letters.slice(size);
  next.value = spare + next.value.slice(spare.length);
  enter(next, spare.length);
  if (spare) flow(next);
}

/** Once a line is done, the caret goes to the one that the server has made current. */
function moveOn() {
  const spare = writing?.value.slice(sizeOf(writing)) ?? "";
  const isDone = writing && (writing.readOnly || !writing.isConnected);
  if (spare && (isDone || !isComposing)) writing.value = writing.value.slice(0, sizeOf(writing));
  const next = form.querySelector(`.current ${FIELD}`);
  if (!isDone || !next) return;
  enter(next, spare || next.value.length >= sizeOf(next) ? 0 : undefined);
  if (!spare) return;
  next.setRangeText(spare, 0, spare.length, "end");
  changed(next);
}

let ending = document.getElementById("ending");

form.addEventListener("shown", () => {
  const isNew = ending !== (ending = document.getElementById("ending"));
  if (ending && isNew) ending.focus();
  else moveOn();
});

form.addEventListener("input", (event) => event.target.matches(FIELD) && !event.isComposing && flow(event.target), true);
form.addEventListener("compositionstart", () => (isComposing = true));
form.addEventListener("compositionend", ({ target }) => {
  isComposing = false;
  if (target.matches(FIELD) && !target.readOnly) changed(target);
});

form.addEventListener("focusin", ({ target }) => {
  writing = target.matches(`${FIELD}:not([readonly])`) ? target : null;
  const radio = writing?.closest(".line").querySelector("[name=at]");
  if (!radio || radio.checked) return;
  radio.checked = true;
  changed(radio);
});

// A tap on Hint leaves the caret where it is, and a phone's keyboard up.
form.addEventListener("mousedown", (event) => event.target.closest("#hint") && event.preventDefault());
// A tap anywhere on a line writes in it.
form.addEventListener("click", ({ target }) => {
  const line = target.closest(".line-head, .line-title, .written")?.closest(".line");
  if (line && !target.matches("input")) enter(line.querySelector(FIELD));
});

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!target.matches(FIELD) || event.isComposing) return;
  const isAtStart = target.selectionEnd === 0;
  const isAtEnd = target.selectionStart === target.value.length;
  if (key === "Backspace" && isAtStart) return enter(beside(target, -1)); // The key then deletes there.
  if (key === "?") document.getElementById("hint")?.click();
  else if (key === "Enter" || key === "ArrowDown") enter(beside(target, 1, form));
  else if (key === "ArrowUp" || (key === "ArrowLeft" && isAtStart)) enter(beside(target, -1, form));
  else if (key === "ArrowRight" && isAtEnd) enter(beside(target, 1, form), 0);
  else return;
  event.preventDefault();
});
