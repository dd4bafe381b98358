// The editable table, and the upload of a whole file.

import { form } from "./live.js";

const PREVIEW_BYTES = 2000;
const panel = document.getElementById("upload");
const [state, bar, problem, preview, link] = ["span", "progress", "p", "pre", "a"].map((tag) =>
  panel.querySelector(tag),
);

// The list is what gets sent, so an edit in the table rewrites it.
form.addEventListener("input", ({ target }) => {
  if (!target.closest(".grid")) return;
  const cell = (text) => (/"|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const rows = [...form.querySelectorAll(".grid label")].map(
    (row) => `${cell(row.firstChild.textContent)}\t${cell(row.querySelector("input").value)}`,
  );
  form.elements.table.value = ["Token\tOutput", ...rows].join("\n");
  form.elements.delimiter.value = "";
}, true);

function finish(status, message) {
  state.textContent = status;
  bar.hidden = true;
  problem.textContent = message;
  problem.hidden = !message;
}

async function showResult(upload) {
  const result = upload.response;
  if (upload.status !== 200) return finish("", JSON.parse(await result.text()).error.message);
  preview.textContent = (await result.slice(0, PREVIEW_BYTES).text()) + (result.size > PREVIEW_BYTES ? "…" : "");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(result);
  preview.hidden = link.hidden = false;
  const lines = Number(upload.getResponseHeader("X-Lines")).toLocaleString();
  finish(`Done. Lines: ${lines}.`, decodeURIComponent(upload.getResponseHeader("X-Problem")));
}

function convert(url) {
  const { files, dataset } = form.elements.file;
  panel.hidden = bar.hidden = false;
  preview.hidden = link.hidden = problem.hidden = true;
  if (files[0]?.size > Number(dataset.limit)) {
    return finish("", "The file is over 100 MB. The command `jumblesolver tokenize` takes any size.");
  }
  const upload = Object.assign(new XMLHttpRequest(), { responseType: "blob" });
  upload.upload.onprogress = ({ loaded, total }) => {
    state.textContent = "Uploading";
    bar.value = loaded / total;
  };
  upload.upload.onload = () => {
    state.textContent = "Cutting";
    bar.removeAttribute("value");
  };
  upload.onload = () => showResult(upload);
  upload.onerror = () => finish("", "The upload broke off. Is jumblesolver still running?");
  upload.open("POST", url);
  upload.setRequestHeader("Accept", "application/json");
  upload.send(new FormData(form));
}

form.addEventListener("click", (event) => {
  if (event.target.id !== "convert") return;
  event.preventDefault();
  convert(event.target.formAction);
});
