// Live results. The server renders every state; this only asks for it without leaving the page.

import { morph } from "./morph.js";
import { placeBar, showInBar } from "./status.js";
import { addStep, rewriteStep, showSteps } from "./steps.js";

export const form = document.getElementById("tool");
export const NOT_ANSWERING = "jumblesolver is not answering. Is it still running?";
const { classList } = document.documentElement;
const PAUSE = 150;
const TEXT_FIELD = "textarea, input[name]:not([type]), td input:focus";
let timer;
let typing = new AbortController(); // Any newer input calls off the request for what was typed.
let queue = Promise.resolve(); // Requests run in turn, so that no tap is lost.
let waiting = 0;
let pressed; // The button that is submitting the form. Safari 15 does not say which it is.
let opened; // The file that was last read into a field, until that field is edited.
let isUnsaved = false; // Whether the history lacks some typing.
let isStep = false; // Whether the coming input is a step of its own, and not typing.
const edited = new Set(); // The fields whose last edit has not been sent.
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

/** Call this just before a script changes a field in a way that Undo should bring back. */
export function step(did) {
  saveTyping();
  addStep(did);
  showSteps();
  isStep = true;
}

/** Have the server make a change, as a button of this name and value would. */
export function press(name, value) {
  outdate();
  return inTurn(async () => {
    saveTyping();
    if (!(await show(request(name, value), (field) => edited.has(field)))) return false;
    if (form.dataset.did) addStep(form.dataset.did);
    remember();
    if ("whole" in form.dataset) showNewPuzzle();
    return true;
  });
}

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

function request(name, value, pairs = fields()) {
  edited.clear();
  const all = name ? [...pairs, [name, value]] : pairs;
  const headers = { "X-Quick": "1" };
  if (form.method === "get") return [`${location.pathname}?${new URLSearchParams(all)}`, { headers }];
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
  for (const chooser of form.querySelectorAll("[type=file]:not([data-quiet])")) {
    if (chooser.files.length) opened = { chooser, file: chooser.files[0] };
    chooser.value = "";
  }
  if (form.elements.editing && !("answerFirst" in form.dataset)) form.elements.editing.checked = true;
  announce(news().filter((item) => !known.includes(item)).join(". "));
  askAgain();
  form.dispatchEvent(new Event("shown"));
  placeBar();
  return true;
}

const isTextField = (field) => field.matches(TEXT_FIELD);

/** Early results and progress bars say how soon to ask for what follows. */
function askAgain() {
  const { again, address } = form.dataset;
  if (again && !edited.size) later(Number(again), (signal) => show([address], isTextField, signal));
}

function remember(canRedo, hash = "") {
  const { address } = form.dataset;
  isUnsaved = edited.size > 0;
  rewriteStep({ fields: address ? null : typedFields() }, (address || location.pathname) + hash);
  showSteps(canRedo);
}

/** Put in the history any typing that the server has not yet answered. */
function saveTyping() {
  if (isUnsaved) rewriteStep({ fields: typedFields() });
}

function onInput({ target }) {
  if (target.matches("[data-quiet]")) return;
  if (opened?.chooser.name === `${target.name}_file`) opened = null;
  if (target.name === "encoding" && opened) {
    const transfer = new DataTransfer();
    transfer.items.add(opened.file);
    opened.chooser.files = transfer.files;
    return press();
  }
  if (target.type === "file") return press();
  const typed = !isStep && target.name !== "at";
  if (typed && !history.state?.typed) rewriteStep({ typed });
  isStep = false;
  isUnsaved = true;
  edited.add(target);
  classList.add("typing");
  outdate();
  later(PAUSE, async (signal) => (await show(request(), isTextField, signal)) && remember());
}

async function onSubmit(event) {
  const button = pressed;
  pressed = null;
  if (button?.matches("[data-plain]")) return;
  event.preventDefault();
  const wantsResults = button?.matches("#solve, .unseen") && !("playing" in form.dataset);
  if (wantsResults) classList.remove("typing");
  if (!(await press(button?.name, button?.value)) || !wantsResults) return;
  const target = document.getElementById("problem") ?? document.getElementById("results");
  target.scrollIntoView({ block: target.id === "problem" ? "center" : "nearest" });
}

function onClick(event) {
  pressed = event.target.closest("button"); // Enter in a field clicks the form's first button.
  const link = event.target.closest("a");
  if (link || pressed?.matches("[data-plain]")) saveTyping(); // Phones give no `beforeunload`.
  if (!link?.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault(); // A jump within the page would be a step that undoes nothing.
  if (form.elements.editing && link.hash !== "#results") form.elements.editing.checked = true;
  const target = document.querySelector(link.hash);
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

/** Show the history's current entry. */
function restore(canRedo) {
  outdate();
  inTurn(async () => {
    const pairs = history.state?.fields ?? [...new URLSearchParams(location.search)];
    if (await show(request(null, null, pairs), (field) => edited.has(field))) remember(canRedo);
    else showSteps(canRedo);
  });
}

if (form) {
  classList.add("with-scripts");
  form.addEventListener("input", onInput);
  form.addEventListener("submit", onSubmit);
  form.addEventListener("beforeinput", ({ inputType }) => /^insertFrom(Paste|Drop)/.test(inputType) && step("the paste"));
  form.addEventListener("change", ({ target }) => {
    if (target.id === "editing") form.querySelector(".puzzle .card:not(.picture)").scrollIntoView();
  });
  addEventListener("click", onClick, true);
  for (const type of ["click", "keyup", "input"]) form.addEventListener(type, ({ target }) => visited.add(target));
  addEventListener("beforeunload", saveTyping);
  addEventListener("popstate", () => restore(true));
  if (history.state?.fields) {
    restore();
  } else {
    remember(false, location.hash); // The browser has yet to scroll there.
    askAgain();
  }
}
