// Keying a game: Enter moves from a guess to its colours, and on to the next row.

import { changed, form } from "./live.js";

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };
let typingIn = null;

function nextGuess(row) {
  const next = row.nextElementSibling;
  if (next) next.hidden = false;
  return next?.querySelector(".typed");
}

function colour(tile, mark) {
  tile.dataset.mark = mark;
  const marks = tile.closest(".guess").querySelector(".marks");
  marks.value = [...tile.parentNode.children].map((each) => each.dataset.mark).join("");
  changed(marks);
}

/** The sound keyboard types where the caret last was, or in the first row with no colours. */
function press(key) {
  const open = [...form.querySelectorAll(".guess")].find((row) => !row.querySelector(".marks").value);
  const field = typingIn ?? open?.querySelector(".typed");
  if (!field) return;
  const sounds = field.value.split(/\s+/).filter(Boolean);
  if (key === "delete") sounds.pop();
  else sounds.push(key);
  field.value = sounds.map((sound) => `${sound} `).join("");
  changed(field);
}

form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".typed, #constraints input")) typingIn = target;
  else if (target.matches(".marks, .tile")) typingIn = null;
});

form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.matches(".tile")) {
    typingIn = null;
    colour(button, NEXT_MARK[button.dataset.mark]);
  } else if (button?.name === "key") {
    press(button.value);
  } else if (button?.matches(".suggestion, .choices button")) {
    const field = document.getElementById(button.name);
    if (!field) return;
    field.value = button.value;
    field.nextElementSibling.focus();
    changed(field);
  } else {
    return;
  }
  event.preventDefault();
});

form.addEventListener("input", ({ target }) => {
  const hint = document.getElementById("hint");
  if (hint && target.closest(".guess")) hint.value = "";
  if (target.matches(".marks")) target.value = target.value.toUpperCase();
}, true);

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches(".typed") && target.value) {
    event.preventDefault();
    target.nextElementSibling.focus();
  } else if (key === "Enter" && target.matches(".marks")) {
    event.preventDefault();
    nextGuess(target.closest(".guess"))?.focus();
    form.requestSubmit();
  } else if (target.matches(".tile") && key.toUpperCase() in NEXT_MARK && !event.ctrlKey) {
    colour(target, key.toUpperCase());
    target.nextElementSibling?.focus();
  }
});
