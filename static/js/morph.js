// Makes a live element match a freshly rendered one, keeping focus, caret and open sections.

const keyOf = (node) => `${node.nodeName}#${node.getAttribute?.("id")}.${node.classList?.[0]}`;

/** A field for which `kept(field)` is true holds on to what the user has put in it. */
export function morph(old, fresh, kept) {
  if (old.hasAttribute("data-keep")) return;
  const isField = old.matches("input, textarea, select") && !old.matches("[type=file], [data-quiet]");
  const { value, checked } = isField && kept(old) ? old : fresh;
  morphAttributes(old, fresh);
  if (!old.matches("textarea")) morphChildren(old, fresh, kept);
  if (!isField) return;
  if (old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!["open", "aria-busy"].includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, kept) {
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
  for (const [reused, child] of pairs) {
    if (reused && reused === next) next = next.nextSibling;
    else old.insertBefore(reused || child, next);
    if (reused) morph(reused, child, kept);
  }
}
