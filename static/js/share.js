// The copy buttons.

import { announce, form } from "./live.js";

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // The clipboard API is missing where a page comes over plain HTTP from another machine.
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  holder.className = "unseen";
  document.body.append(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
}

/** On a phone the link carries the key, so that it also opens in a browser that has no cookie. */
function linkWith(key, path = "") {
  const address = new URL(path || location, location);
  if (key) address.search += `${address.search && "&"}${key}`;
  return address.href;
}

/** Dimmed results belong to earlier input, so the fresh ones are waited for. */
async function freshened(button) {
  while (form?.matches("[data-stale][aria-busy]")) await new Promise((done) => setTimeout(done, 30));
  return button.isConnected && !form?.matches("[data-stale]");
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy], [data-copy-link]");
  if (!button) return;
  if (!(await freshened(button))) return announce("There is nothing to copy.");
  await copy(button.dataset.copy ?? linkWith(button.dataset.copyLink, button.dataset.address));
  button.focus();
  button.dataset.done = "";
  announce("Copied.");
  setTimeout(() => delete button.dataset.done, 1500);
});
