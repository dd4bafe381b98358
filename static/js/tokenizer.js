// The upload of a whole file.

import { form } from "./live.js";

const PREVIEW_BYTES = 2000;
const PROGRESS_PAUSE = 500;
const panel = document.getElementById("upload");
const [state, bar, problem, preview, link] = ["span", "progress", "p", "pre", "a"].map((tag) =>
  panel.querySelector(tag),
);
const encodings = document.getElementById("upload-encoding");
let upload;

/** The table or the file has changed, so what was made from them goes. */
function forget({ target, type }) {
  if (target.id === "text" || target === encodings || (type === "click" && !target.matches("button[name]:not([data-plain]), #undo, #redo"))) return;
  upload?.abort();
  panel.hidden = true;
}

for (const type of ["input", "click"]) form.addEventListener(type, forget, true);

function finish(status, message) {
  state.textContent = status;
  bar.hidden = true;
  problem.textContent = message;
  problem.hidden = !message;
}

/** A file that is not UTF-8 is sent again once its encoding has been chosen. */
function refuse({ message, choices = [] }) {
  finish("", message);
  const offered = choices.filter(({ fields }) => fields.encoding).map(({ label, fields }) => new Option(label, fields.encoding));
  encodings.replaceChildren(new Option("choose one", ""), ...offered);
  encodings.parentElement.hidden = !offered.length;
}

async function showResult(reply) {
  const result = reply.response;
  const text = await (reply.status === 200 ? result.slice(0, PREVIEW_BYTES) : result).text();
  if (reply !== upload) return;
  if (reply.status !== 200) return refuse(JSON.parse(text).error);
  preview.textContent = text + (result.size > PREVIEW_BYTES ? "…" : "");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(result);
  link.download = `${decodeURIComponent(reply.getResponseHeader("X-Code"))}.txt`;
  preview.hidden = link.hidden = false;
  const lines = Number(reply.getResponseHeader("X-Lines")).toLocaleString();
  const [notes, fault] = ["X-Notes", "X-Problem"].map((name) => decodeURIComponent(reply.getResponseHeader(name)));
  finish(`${fault ? "Only partly done" : "Done"}. Lines: ${lines}. ${notes}`, fault);
}

async function watch(request, address) {
  while (request === upload && request.readyState !== XMLHttpRequest.DONE && request.readyState) {
    await new Promise((done) => setTimeout(done, PROGRESS_PAUSE));
    const { done } = await fetch(address).then((reply) => reply.json()).catch(() => ({}));
    if (done && request === upload) bar.value = done;
  }
}

function convert(encoding = "") {
  const { files, dataset } = form.elements.file;
  upload?.abort();
  state.textContent = "Uploading";
  panel.hidden = bar.hidden = false;
  preview.hidden = link.hidden = problem.hidden = encodings.parentElement.hidden = true;
  if (files[0]?.size > Number(dataset.limit)) {
    return finish("", "The file is over 100 MB. The command `jumblesolver tokenize` takes any size.");
  }
  const [route, name] = [document.getElementById("convert").formAction, Math.random().toString(36).slice(2)];
  upload = Object.assign(new XMLHttpRequest(), { responseType: "blob" });
  upload.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
  upload.upload.onload = () => {
    state.textContent = "Decoding";
    bar.removeAttribute("value");
    watch(upload, `${route}/${name}`);
  };
  upload.onload = ({ target }) => showResult(target);
  upload.onerror = () => finish("", "The upload broke off. Is jumblesolver still running?");
  upload.open("POST", `${route}?name=${name}`);
  upload.setRequestHeader("Accept", "application/json");
  const body = new FormData(form);
  body.set("encoding", encoding);
  upload.send(body);
}

form.addEventListener("click", (event) => {
  if (event.target.id !== "convert") return;
  event.preventDefault();
  convert();
});
encodings.addEventListener("change", () => convert(encodings.value));
