// Live results. The server renders every state; this only asks for it without leaving the page.

import { morph } from "./morph.js";

export const form = document.getElementById("tool");
const PAUSE = 150;
let timer, running;
// Each submitted state is a step for Back. The edits that lead up to it share that step.
let editing = false;
let shown = location.search;

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** Tell the page that a script has changed a field. */
export function changed(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Type at a field's caret, as its user would have. */
export function insert(field, text) {
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  changed(field);
}

function cancel() {
  clearTimeout(timer);
  running?.abort();
  running = new AbortController();
}

function request(submitter) {
  const data = new FormData(form, submitter);
  const path = location.pathname;
  if (form.method === "post") {
    for (const field of form.querySelectorAll("[data-quiet]")) data.delete(field.name);
    return [path, { method: "POST", body: data }];
  }
  const query = new URLSearchParams([...data].filter(([name, value]) => value || name === "size"));
  return [`${path}?${query}`, {}];
}

async function load(url, options, quick) {
  const { signal } = running;
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(url, { ...options, signal, headers: quick ? { "X-Quick": "1" } : {} });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (signal.aborted) return null;
    const fresh = page.getElementById("tool");
    if (!fresh) return complain(page.getElementById("problem")?.textContent ?? reply.statusText);
    morph(form, fresh);
    for (const file of form.querySelectorAll("[type=file]:not([data-quiet])")) file.value = "";
    const news = [...form.querySelectorAll("#results [data-announce]")];
    announce(news.map((item) => item.ariaLabel ?? item.textContent).join(". "));
    askAgain(reply.url);
    return reply.url;
  } catch {
    if (!signal.aborted) complain("jumblesolver is not answering. Is it still running?");
    return null;
  }
}

function complain(message) {
  const problem = Object.assign(document.createElement("p"), { textContent: message, role: "alert" });
  problem.className = "problem";
  form.removeAttribute("aria-busy");
  document.getElementById("results").replaceChildren(problem);
  return null;
}

/** Early results and progress bars say how soon to ask for what follows. */
function askAgain(url) {
  const { again } = document.getElementById("results").dataset;
  if (!again) return;
  form.setAttribute("aria-busy", "true");
  timer = setTimeout(() => load(url, {}, false), Number(again));
}

async function update(submitter) {
  const url = await load(...request(submitter), true);
  if (url && url !== location.href) history[editing ? "replaceState" : "pushState"](null, "", url);
  shown = location.search;
  return url;
}

function onInput({ target }) {
  if (target.matches("[data-quiet]")) return;
  cancel();
  if (target.matches("[data-on-enter]")) return form.removeAttribute("aria-busy");
  form.setAttribute("aria-busy", "true");
  timer = setTimeout(async () => {
    if (await update()) editing = true;
  }, PAUSE);
}

async function onSubmit(event) {
  const button = event.submitter;
  if (button?.matches("[data-plain]")) return;
  event.preventDefault();
  cancel();
  const typing = document.activeElement.matches("[data-on-enter]");
  const wantsResults = button?.matches(".primary, .unseen") && !typing;
  if (!(await update(button))) return;
  editing = false;
  const target = document.getElementById("problem") ?? document.getElementById("results");
  if (wantsResults) target.scrollIntoView({ block: target.id === "problem" ? "center" : "nearest" });
}

if (form) {
  document.documentElement.classList.add("with-scripts");
  form.addEventListener("input", onInput);
  form.addEventListener("submit", onSubmit);
  // A jump within the page is also a step in the history, but changes no state.
  addEventListener("popstate", () => location.search !== shown && location.reload());
  cancel();
  askAgain(location.href);
}
