// Editing a table's cells. Its text is what gets sent, so an edit rewrites that, with every column.

import { form } from "./live.js";

const quoted = (cell) => (/["\t]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

function onEdit({ target, type, data }) {
  const table = type === "input" && target.closest(".as-read table");
  if (!table) return;
  // A key's cell holds one letter, so another takes its place.
  if (target.matches("[data-letter]")) target.value = (data ?? target.value).replace(/[^a-z]/gi, "").slice(-1);
  const rows = [...table.tBodies[0].rows].map((row) => [...row.querySelectorAll("input")]);
  const { field, layout } = table.dataset;
  set(field, rows.map((cells) => cells.map((cell) => quoted(cell.value)).join("\t")).join("\n"));
  if (field !== "corrections") set("layout", layout);
}

function set(name, value) {
  const fresh = Object.assign(document.createElement("input"), { type: "hidden", name });
  (form.querySelector(`[name=${name}]`) ?? document.getElementById("hidden").appendChild(fresh)).value = value;
}

form.addEventListener("input", onEdit, true);
