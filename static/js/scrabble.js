// A tile in the table types its letter at the caret.

import { form, insert } from "./live.js";

form.addEventListener("click", (event) => {
  const tile = event.target.closest("button.piece");
  if (!tile) return;
  event.preventDefault();
  insert(form.elements.text, tile.value, `the tile ${tile.value}`);
});
