// The browser's history, which is the page's Undo. Typing rewrites the current entry, and every
// button, paste and picture adds one. An entry's state says what it `did`, whether the user has
// `typed` since, and what the `next` one did. A form too long for an address is in its `fields`.

const [undo, redo] = ["undo", "redo"].map((id) => document.getElementById(id));

function write(method, state, address) {
  try {
    history[method](state, "", address);
  } catch {
    // Browsers limit how much may be kept, and how often.
  }
}

export function showSteps(canRedo = false) {
  const { did, typed, next } = history.state ?? {};
  const label = `Undo ${did}${typed ? ", and typing since" : ""}`;
  Object.assign(undo, { hidden: !did, disabled: false, textContent: label });
  Object.assign(redo, { hidden: !(canRedo && next), disabled: false, title: `Redo ${next}` });
}

export function rewriteStep(changes, address = location.href) {
  write("replaceState", { ...history.state, ...changes }, address);
}

export function addStep(did) {
  rewriteStep({ next: did });
  write("pushState", { did, fields: history.state?.fields }, location.href);
}

for (const [button, by] of [[undo, -1], [redo, 1]]) {
  button?.addEventListener("click", () => {
    undo.disabled = redo.disabled = true; // A second tap could go back too far.
    history.go(by);
  });
}
