// Makes a live element match a freshly rendered one, keeping focus, caret and open sections.

const keyOf = (node) => `${node.nodeName}#${node.id ?? ""}.${node.classList?.[0] ?? ""}`;

const TYPED = "textarea, input[name]:not([type])";

/** Typed text is left alone, except in the fields for which `rewrite(field)` is true. */
export function morph(old, fresh, rewrite) {
  if (old.hasAttribute("data-keep") || fresh.hasAttribute("data-unchanged")) return;
  const { checked } = fresh;
  const isBeingEdited = old === document.activeElement && old.matches("td input");
  const { value } = isBeingEdited || (old.matches(TYPED) && !rewrite(old)) ? old : fresh;
  morphAttributes(old, fresh);
  if (!old.matches("textarea")) morphChildren(old, fresh, rewrite);
  if (!old.matches("input, textarea, select") || old.matches("[type=file], [data-quiet]")) return;
  if (old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, rewrite) {
  const spare = new Map();
  for (const child of old.childNodes) {
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  // Text is never reused: putting it back in order could mean moving the focused element.
  const pairs = [...fresh.childNodes]
    .filter((child) => child.nodeName !== "NOSCRIPT")
    .map((child) => [child.nodeType === Node.ELEMENT_NODE && spare.get(keyOf(child))?.shift(), child]);
  for (const child of [...spare.values()].flat()) child.remove();
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept || child, next);
    if (kept) morph(kept, child, rewrite);
  }
}
