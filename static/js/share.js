// The copy buttons.

import { announce, form } from "./live.js";

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // The clipboard API is missing where a page comes over plain HTTP from another machine.
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  holder.className = "unseen";
  document.body.append(holder);
  holder.select();
  const isCopied = document.execCommand("copy");
  holder.remove();
  if (!isCopied) throw new Error("The browser refused.");
}

/** `home` is the front page as another machine opens it, with any key that it needs. */
function linkFrom(home, path = "") {
  const { pathname, search } = new URL(path || form?.dataset.address || location, location);
  const key = home && new URL(home).search.slice(1);
  return new URL(`${pathname}${search}${key && (search ? "&" : "?")}${key}`, home || location).href;
}

/** Dimmed results belong to earlier input, so the fresh ones are waited for. */
async function freshened(button) {
  while (form?.matches("[data-stale][aria-busy], [data-again][method=post]")) await new Promise((done) => setTimeout(done, 30));
  return button.isConnected && !form?.matches("[data-stale]");
}

/** Copy for a button, and say how it went. */
async function copyFor(button) {
  if (!(await freshened(button))) return "There is nothing to copy.";
  const { copy: text, copyLink: home, address } = button.dataset;
  try {
    await copy(text ?? linkFrom(home, address));
  } catch {
    return "It was not copied. Press again."; // Safari copies only straight after a tap.
  }
  return home === "" ? "Copied. This link opens only on this computer." : "Copied.";
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy], [data-copy-link]");
  if (!button) return;
  const message = await copyFor(button);
  document.getElementById("copied")?.remove();
  button.after(Object.assign(document.createElement("small"), { id: "copied", textContent: message }));
  button.focus();
  announce(message);
});
