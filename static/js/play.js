// Writing in a puzzle's boxes. Each run of open boxes is a text field, and the caret flows through them.

import { changed, form } from "./live.js";

const FIELD = ".written input";
let writing = null; // The field that has the caret.
let fixed = []; // The printed and hinted parts just before it that have not been typed over.
let isComposing = false;

const lettersOf = (text) => text.replace(/\P{L}/gu, "");
const fixedBefore = (field) => field?.dataset.fixed.split(" ").filter(Boolean) ?? [];
const sizeOf = (field) => Number(field.dataset.size);

function beside(field, by, within = field.closest(".line")) {
  const fields = [...within.querySelectorAll(FIELD)].filter((each) => !each.readOnly || each === field);
  return fields[fields.indexOf(field) + by];
}

function enter(field, caret = field?.value.length) {
  field?.focus();
  field?.setSelectionRange(caret, caret);
}

/** As in a crossword, people type whole words, over any letters that are there already. */
function withoutFixed(letters, size) {
  for (const part of [...fixed]) {
    const typed = letters.toUpperCase();
    if (typed !== part && !(typed.startsWith(part) && typed.length > size)) continue;
    fixed = fixed.slice(fixed.indexOf(part) + 1);
    letters = letters.slice(part.length);
  }
  return letters;
}

/** Keep only letters. In a full field they overwrite, and past its end they go on to the next. */
function flow(field, isDeleting = false) {
  const size = sizeOf(field);
  const [typed, after] = [[0, field.selectionStart], [field.selectionStart]].map((ends) => lettersOf(field.value.slice(...ends)));
  const before = after || isDeleting ? typed : withoutFixed(typed, size);
  const mayBeFixed = before.length >= size && fixed.some((part) => part.startsWith(before.toUpperCase()));
  if (mayBeFixed) return;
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
  if (form.dataset.did) fixed = fixedBefore(writing); // A hint may have come.
  if (spare && (isDone || !(isComposing || fixed.length))) writing.value = writing.value.slice(0, sizeOf(writing));
  const next = form.querySelector(`.current ${FIELD}`);
  if (!isDone || !next) return;
  enter(next, spare || next.value.length >= sizeOf(next) ? 0 : undefined);
  if (!spare) return;
  next.setRangeText(spare, 0, spare.length, "end");
  changed(next);
}

let ending = document.getElementById("ending");

form.addEventListener("shown", () => {
  const previous = ending;
  ending = document.getElementById("ending");
  if (ending && ending !== previous) ending.focus();
  else moveOn();
});

form.addEventListener("input", ({ target, isComposing, inputType }) => {
  if (target.matches(FIELD) && !isComposing) flow(target, inputType?.startsWith("delete"));
}, true);
form.addEventListener("compositionstart", () => (isComposing = true));
form.addEventListener("compositionend", ({ target }) => {
  isComposing = false;
  if (target.matches(FIELD) && !target.readOnly) changed(target);
});

form.addEventListener("focusin", ({ target }) => {
  writing = target.matches(`${FIELD}:not([readonly])`) ? target : null;
  fixed = fixedBefore(writing);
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
  if (line && !target.matches("input, a")) enter(line.querySelector(FIELD));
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
