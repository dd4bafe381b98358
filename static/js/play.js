// Tapping tiles into the answer's boxes and back. What is sent is the field above them.

import { changed, form } from "./live.js";

form.addEventListener("click", (event) => {
  const button = event.target.closest("#tiles button.piece, #best button");
  if (!button) return;
  event.preventDefault();
  const boxes = [...form.querySelectorAll("#best .word > :not(b)")];
  const tiles = [...form.querySelectorAll("#tiles .piece")];
  const copies = (items, letter) => items.filter((item) => item.textContent === letter);
  const letter = button.textContent;
  if (boxes.includes(button)) {
    button.textContent = "";
  } else if (copies(boxes, letter).length < copies(tiles, letter).length) {
    copies(boxes, "")[0]?.append(letter);
  }
  copies(tiles, letter).forEach((tile, n) => tile.classList.toggle("placed", n < copies(boxes, letter).length));
  const attempt = document.getElementById("check");
  attempt.value = boxes.map((box) => box.textContent || "?").join("").replace(/\?+$/, "");
  changed(attempt);
});
