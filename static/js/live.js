// Live results. The server renders every state; this only asks for it without leaving the page.
//
// Every change passes through `onInput` or `press`, and those alone make the steps of Undo. Input
// makes its step at once, and a press when the server has answered it.

import { morph } from "./morph.js";
import { placeBar, showInBar } from "./status.js";
import { addStep, arrive, listenForUndo, rewriteStep, write } from "./steps.js";

export const form = document.getElementById("tool");
export const NOT_ANSWERING = "jumblesolver is not answering. Is it still running?";
export const TYPING = "typing";
const { classList } = document.documentElement;
const PAUSE = 150;
const LONGEST_NAME = 16; // Of a step, in characters.
const TEXT_FIELD = "textarea, input[name]:not([type]):not(.plain), td input:focus";
const BROUGHT = "#problem, #repairs, #hint-list li, .hinted, .verdict, .clue, #ending";
let timer;
let typing = new AbortController(); // Any newer input calls off the request for what was typed.
let queue = Promise.resolve(); // Requests run in turn, so that no tap is lost.
let presses = Promise.resolve();
let unansweredPresses = 0;
let waiting = 0;
let pressed; // The button that is submitting the form. Safari 15 does not say which it is.
let typedIn = null; // The field in which the current step is a run of typing.
const edited = new Set(); // The fields whose last edit has not been sent.
const visited = new WeakSet();

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Tell the page that a script has changed a field. `did` follows the word "Undo". */
export function changed(field, did = "the change") {
  field.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: did }));
}

/** Type at a field's caret, or at its end if the user has not put the caret in it. */
export function insert(field, text, did, atEnd = !visited.has(field)) {
  if (atEnd) field.setSelectionRange(field.value.length, field.value.length);
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  changed(field, did);
}

/** Have the server make a change, as a button of this name and value would. */
export function press(name, value, label = "") {
  outdate();
  unansweredPresses++;
  presses = inTurn(async () => {
    const [before, seen] = [fingerprint(), brought()];
    if (!(await show(request(name, value), (field) => edited.has(field)))) return false;
    const did = form.dataset.did || (fingerprint() !== before && label);
    if (did) typedIn = null;
    if (did) addStep(did, contents());
    else rewriteStep(contents());
    if ("whole" in form.dataset) showNewPuzzle();
    else reveal(seen);
    return true;
  }).finally(() => unansweredPresses--);
  return presses;
}

/** While the server is making a change, this gives a promise of its end. */
export const pressUnderWay = () => (unansweredPresses ? presses : null);

function inTurn(work) {
  waiting++;
  form.setAttribute("aria-busy", "true");
  const done = queue.then(work).finally(() => {
    if (!--waiting && !timer) form.removeAttribute("aria-busy");
  });
  queue = done.catch(console.error);
  return queue;
}

function later(milliseconds, work) {
  const { signal } = typing;
  form.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = null;
    inTurn(() => (signal.aborted ? null : work(signal)));
  }, milliseconds);
}

/** What is shown no longer belongs to the input. */
function outdate() {
  clearTimeout(timer);
  timer = null;
  typing.abort();
  typing = new AbortController();
  form.setAttribute("data-stale", "");
}

/** What the plain form would send. An empty field counts: it may have just been rubbed out. */
function fields() {
  const quiet = [...form.querySelectorAll("[data-quiet]")].map((field) => field.name);
  return [...new FormData(form)].filter(([name]) => !quiet.includes(name));
}

const typedFields = () => fields().filter(([, value]) => typeof value === "string");

/** What an entry of the history has to hold, to bring the page back as it is. */
function contents() {
  const { address } = form.dataset;
  return { address: address || location.pathname, fields: address && !edited.size ? null : typedFields() };
}

/** Two pages with the same fingerprint differ in nothing that Undo could bring back. */
const fingerprint = () => JSON.stringify([typedFields(), form.querySelector("#results")?.textContent]);

function request(name, value, pairs = fields()) {
  edited.clear();
  const all = name ? [...pairs, [name, value]] : pairs;
  const headers = { "X-Quick": "1" };
  if (form.method === "get") return [`${location.pathname}?${new URLSearchParams(all)}`, { headers, cache: "no-store" }];
  const body = new FormData();
  for (const pair of all) body.append(...pair);
  return [location.pathname, { method: "POST", body, headers }];
}

const news = () => [...form.querySelectorAll("[data-announce]")].map((item) => item.ariaLabel ?? item.textContent);

/** Show what the server makes of a request, but for the fields that are `kept`. */
async function show([url, options], kept, signal) {
  const text = await fetch(url, { ...options, signal }).then((reply) => reply.text()).catch(() => null);
  if (signal?.aborted) return false;
  const page = new DOMParser().parseFromString(text ?? "", "text/html");
  if (!page.getElementById("tool")) {
    showInBar(page.getElementById("problem")?.textContent ?? NOT_ANSWERING);
    return false;
  }
  const known = news();
  morph(document.querySelector("main"), page.querySelector("main"), kept);
  document.title = page.title;
  if (!form.elements.encoding) forgetFiles(); // A file stays while its encoding is being asked for.
  if (form.elements.editing && !("answerFirst" in form.dataset)) form.elements.editing.checked = true;
  announce(news().filter((item) => !known.includes(item)).join(". "));
  askAgain();
  form.dispatchEvent(new Event("shown"));
  placeBar();
  return true;
}

function forgetFiles(selector = "[type=file]:not([data-quiet])") {
  for (const chooser of form.querySelectorAll(selector)) chooser.value = "";
}

/** The hints, verdicts, refusals and repairs on the page, each by where it is and what it says. */
function brought() {
  const items = [...form.querySelectorAll(BROUGHT)];
  return new Map(items.map((item) => [`${item.closest("[id]").id} ${item.dataset.square} ${item.textContent}`, item]));
}

/** Scroll to whatever has come since those that were `seen`. */
function reveal(seen) {
  for (const [key, item] of [...brought()].reverse()) if (!seen.has(key)) item.scrollIntoView({ block: "nearest" });
}

const isTextField = (field) => field.matches(TEXT_FIELD);

/** Early results and progress bars say how soon to ask for what follows. */
function askAgain() {
  const { again, address } = form.dataset;
  const asking = () => (form.method === "post" ? request() : [address]);
  if (again && !edited.size) later(Number(again), (signal) => show(asking(), isTextField, signal));
}

function nameOf({ target, detail, inputType = "" }) {
  if (typeof detail === "string") return detail;
  if (/^insertFrom(Paste|Drop)/.test(inputType)) return "the paste";
  const label = target.type === "checkbox" && target.labels[0]?.textContent.split(":")[0].trim();
  if (label?.length > 1 && label.length <= LONGEST_NAME) return label;
  return { checkbox: "the tick", radio: "the choice", "select-one": "the choice" }[target.type] ?? TYPING;
}

function onInput(event) {
  const { target } = event;
  if (target.matches("[data-quiet]")) return;
  if (target.type === "file" || target.name === "encoding") return press();
  forgetFiles(`[name="${target.name}_file"]`);
  edited.add(target);
  const did = nameOf(event);
  const isMove = target.matches("[data-place]"); // It says where the user is, and changes nothing.
  if (isMove || (did === TYPING && target === typedIn)) rewriteStep(contents(), true);
  else addStep(did, contents());
  if (!isMove) typedIn = did === TYPING ? target : null;
  classList.add("typing");
  outdate();
  later(PAUSE, async (signal) => {
    const seen = brought();
    if (!(await show(request(), isTextField, signal))) return;
    rewriteStep(contents());
    if ("playing" in form.dataset) reveal(seen);
  });
}

async function onSubmit(event) {
  const button = pressed;
  pressed = null;
  if (button?.matches("[data-plain]")) return;
  event.preventDefault();
  const wantsResults = button?.matches("#solve, .unseen") && !("playing" in form.dataset);
  if (wantsResults) classList.remove("typing");
  const label = button?.name ? button.textContent.trim() : "";
  if (!(await press(button?.name, button?.value, label)) || !wantsResults) return;
  const target = document.getElementById("problem") ?? document.getElementById("results");
  target.scrollIntoView({ block: target.id === "problem" ? "center" : "nearest" });
}

function onClick(event) {
  pressed = event.target.closest("button"); // Enter in a field clicks the form's first button.
  const link = event.target.closest("a");
  if (link || pressed?.matches("[data-plain]")) write(); // Phones give no `beforeunload`.
  // In an iPhone's home-screen app, a file would take the page's place, with no way back.
  if (navigator.standalone) event.target.closest("[data-download]")?.setAttribute(link ? "target" : "formtarget", "_blank");
  if (!link?.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault(); // A jump within the page would be a step that undoes nothing.
  if (form.elements.editing && link.hash !== "#results") form.elements.editing.checked = true;
  const target = document.querySelector(link.hash);
  target.closest("details")?.setAttribute("open", "");
  target.scrollIntoView({ block: "center" });
  target.focus({ preventScroll: true });
}

/** Show what most needs a look, or else the top of the page. */
function showNewPuzzle() {
  classList.remove("typing");
  if (form.elements.editing) form.elements.editing.checked = !("answerFirst" in form.dataset);
  const first = form.querySelector("#picture-choices, .doubt:not(#doubt-caption)");
  if (first) first.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
  if (matchMedia("(pointer: fine)").matches) form.querySelector("[autofocus]")?.focus();
}

/** Show an entry of the history. The server sees which modes it is replacing, and saves the new. */
function restore({ fields }) {
  typedIn = null;
  outdate();
  inTurn(async () => {
    const isShown = ([name]) => name === "modes_shown";
    const pairs = (fields ?? [...new URLSearchParams(location.search)]).filter((pair) => !isShown(pair));
    forgetFiles();
    const asked = request(null, null, [...pairs, ...typedFields().filter(isShown)]);
    if (await show(asked, (field) => edited.has(field))) rewriteStep(contents());
  });
}

if (form) {
  classList.add("with-scripts");
  form.addEventListener("input", onInput);
  form.addEventListener("submit", onSubmit);
  form.addEventListener("change", ({ target }) => {
    if (target.id === "editing") form.querySelector(".puzzle .card:not(.picture)").scrollIntoView();
  });
  addEventListener("click", onClick, true);
  for (const type of ["click", "keyup", "input"]) form.addEventListener(type, ({ target }) => visited.add(target));
  addEventListener("beforeunload", write);
  addEventListener("popstate", () => restore(arrive(true)));
  // A page that comes back from another is as the browser kept it, and much may have changed since.
  addEventListener("pageshow", ({ persisted }) => persisted && restore(arrive()));
  listenForUndo(() => presses);
  const entry = arrive();
  if (entry.fields || performance.getEntriesByType("navigation")[0]?.type === "back_forward") {
    restore(entry);
  } else {
    const { address, fields } = contents();
    rewriteStep({ address: address + location.hash, fields }); // The browser has yet to scroll there.
    askAgain();
  }
}
