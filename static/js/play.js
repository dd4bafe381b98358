// Playing: a hint is for the line that the cursor is in.

import { changed, form } from "./live.js";

let ending = document.getElementById("ending");

form.addEventListener("shown", () => {
  const previous = ending;
  ending = document.getElementById("ending");
  if (ending && ending !== previous) ending.focus();
});

function markLine(field) {
  const radio = field.closest(".line")?.querySelector("[name=at]");
  if (!radio || radio.checked) return;
  radio.checked = true;
  changed(radio);
}

form.addEventListener("focusin", ({ target }) => target.matches(".keys-field") && markLine(target));
form.addEventListener("input", ({ target }) => target.matches(".plain") && markLine(target), true);

// A tap on Hint leaves the cursor where it is, and a phone's keyboard up.
form.addEventListener("mousedown", (event) => event.target.closest("#hint") && event.preventDefault());
form.addEventListener("key", ({ detail }) => detail.key === "?" && document.getElementById("hint")?.click());
