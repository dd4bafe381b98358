// Live results. The server renders every state; this only asks for it without leaving the page.

import { morph } from "./morph.js";
import { placeBar, showInBar } from "./status.js";

export const form = document.getElementById("tool");
export const NOT_ANSWERING = "jumblesolver is not answering. Is it still running?";
const PAUSE = 150;
let timer, running;
let pressed; // The button that is submitting the form. Safari 15 does not say which it is.
let rewriting = Promise.resolve(); // A tap that changes fields. The next tap waits for it, or it would be lost.
let filling; // The field that names a picture which has been read, until the form is filled from it.
// Each submitted state is a step for Back. The edits that lead up to it share that step.
let editing = false;
let shown = location.search;
let opened; // The file that was last read into a field, until that field is edited.
const visited = new WeakSet();

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Tell the page that a script has changed a field. */
export function changed(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Type at a field's caret, or at its end if the user has not put the caret in it. */
export function insert(field, text, atEnd = !visited.has(field)) {
  if (atEnd) field.setSelectionRange(field.value.length, field.value.length);
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  changed(field);
}

function cancel() {
  clearTimeout(timer);
  running?.abort();
  running = new AbortController();
}

function request(submitter) {
  const data = new FormData(form);
  const path = location.pathname;
  for (const field of form.querySelectorAll("[data-quiet]")) data.delete(field.name);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  if (form.method === "post") return [path, { method: "POST", body: data }];
  const query = new URLSearchParams([...data].filter(([name, value]) => value || name === "size"));
  return [`${path}?${query}`, {}];
}

/** Show what the server makes of a request, and give its reply unless that came too late. */
async function load(url, options, { quick, typing, rewrite }) {
  const { signal } = running;
  const headers = { ...(quick && { "X-Quick": "1" }), ...(typing && { "X-Typing": "1" }) };
  try {
    const reply = await fetch(url, { ...options, signal, headers });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (signal.aborted) return null;
    const fresh = page.getElementById("tool");
    if (!fresh) return complain(page.getElementById("problem")?.textContent ?? reply.statusText);
    const cleared = fresh.dataset.cleared.split(" ");
    morph(form, fresh, (field) => rewrite || cleared.includes(field.name));
    placeBar();
    for (const chooser of form.querySelectorAll("[type=file]:not([data-quiet])")) {
      if (chooser.files.length) opened = { chooser, file: chooser.files[0] };
      chooser.value = "";
    }
    const news = [...form.querySelectorAll("[data-announce]")];
    announce(news.map((item) => item.ariaLabel ?? item.textContent).join(". "));
    askAgain(reply.url, typing);
    return reply;
  } catch {
    if (!signal.aborted) complain(NOT_ANSWERING);
    return null;
  }
}

function complain(message) {
  const problem = Object.assign(document.createElement("p"), { textContent: message, role: "alert" });
  problem.className = "problem";
  form.removeAttribute("aria-busy");
  const results = document.getElementById("results");
  results.querySelector(":scope > .problem")?.remove();
  results.prepend(problem);
  showInBar(message);
  return null;
}

/** What is shown no longer belongs to the input. The next reply takes both marks away. */
function outdate() {
  cancel();
  form.setAttribute("aria-busy", "true");
  form.setAttribute("data-stale", "");
}

/** Early results and progress bars say how soon to ask for what follows. */
function askAgain(url, typing) {
  const { again } = document.getElementById("results").dataset;
  if (!again) return;
  form.setAttribute("aria-busy", "true");
  timer = setTimeout(() => load(url, {}, { typing }), Number(again));
}

/** A form that is too large for a link is kept in the history, which outlives a reload. */
function remember(reply) {
  const isKept = form.method === "post" && !reply.redirected;
  const fields = isKept ? [...new FormData(form)].filter(([, value]) => typeof value === "string") : null;
  const address = new URL(reply.url);
  address.searchParams.delete("modes_shown"); // A mode is set once, and not again by a reload.
  const isNewStep = !editing && (isKept || address.href !== location.href);
  try {
    history[isNewStep ? "pushState" : "replaceState"](fields, "", address);
  } catch {
    // Browsers limit how much may be kept, and how often.
  }
  shown = location.search;
}

async function update(submitter, how) {
  const reply = await load(...request(submitter), { quick: true, ...how });
  if (reply) remember(reply);
  return reply;
}

function onInput({ target }) {
  if (target.matches("[data-quiet]")) return;
  if (filling) return fill(filling);
  if (opened?.chooser.name === `${target.name}_file`) opened = null;
  const reopens = target.name === "encoding" && Boolean(opened);
  if (reopens) {
    const transfer = new DataTransfer();
    transfer.items.add(opened.file);
    opened.chooser.files = transfer.files;
  }
  outdate();
  const rewrite = reopens || target.type === "file";
  timer = setTimeout(async () => {
    if (await update(null, { typing: !rewrite, rewrite })) editing = true;
  }, PAUSE);
}

async function onSubmit(event) {
  const button = pressed;
  pressed = null;
  if (button?.matches("[data-plain]")) return;
  event.preventDefault();
  if (button?.matches("[data-fills]")) return fill(button);
  const isPlaying = document.activeElement.matches(".nudge input, #check");
  const wantsResults = button?.matches(".primary, .unseen") && !isPlaying;
  const rewrite = button?.matches("[data-rewrites]");
  const typing = button?.matches("[data-edits]");
  const submitter = { name: button?.name, value: button?.value };
  const updated = rewriting.then(() => {
    outdate();
    return update(submitter, { rewrite, typing });
  });
  if (rewrite) rewriting = updated;
  form.setAttribute("aria-busy", "true");
  if (!(await updated)) return;
  editing = false;
  const target = document.getElementById("problem") ?? document.getElementById("results");
  if (wantsResults) target.scrollIntoView({ block: target.id === "problem" ? "center" : "nearest" });
}

/** Have the server fill in the form from a picture, and show what most needs a look. */
export async function fill({ name, value }) {
  const own = (filling = { name, value });
  outdate();
  editing = false;
  const reply = await update(own, { rewrite: true, typing: true });
  if (filling !== own) return; // An edit came first, and has asked again.
  filling = null;
  if (!reply) return;
  const isAnswerFirst = form.hasAttribute("data-answer-first");
  if (form.elements.editing) form.elements.editing.checked = !isAnswerFirst;
  const places = ["#picture-choices", ".doubt:not(#doubt-caption)", isAnswerFirst ? "#results" : ".scramble, .guesses"];
  const first = places.map((selector) => form.querySelector(selector)).find(Boolean);
  first.scrollIntoView({ block: first.id === "results" ? "start" : "center" });
  placeBar();
}

function restore(fields) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  outdate();
  load(location.pathname, { method: "POST", body }, { rewrite: true });
}

if (form) {
  document.documentElement.classList.add("with-scripts");
  form.addEventListener("input", onInput);
  form.addEventListener("submit", onSubmit);
  // Enter in a field clicks the form's first button, so this sees every submission.
  form.addEventListener("click", ({ target }) => (pressed = target.closest("button")), true);
  form.addEventListener("change", ({ target }) => {
    if (target.id !== "editing") return;
    form.querySelector(".puzzle .card:not(.picture)").scrollIntoView();
    placeBar();
  });
  for (const type of ["click", "keyup", "input"]) form.addEventListener(type, ({ target }) => visited.add(target));
  // A jump within the page is also a step in the history, but changes no state.
  addEventListener("popstate", ({ state }) => (state || location.search !== shown) && location.reload());
  cancel();
  if (history.state) restore(history.state);
  else askAgain(location.href);
}
