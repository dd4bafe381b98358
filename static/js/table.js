// Editing a table's cells. Its text is what gets sent, so an edit rewrites that, with every column.

import { form } from "./live.js";

const quoted = (cell) => (/["\t]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

function onEdit({ target, type }) {
  const table = type === "input" && target.closest(".as-read table");
  if (!table) return;
  const rows = [...table.tBodies[0].rows].map((row) => [...row.querySelectorAll("input")]);
  const { field, header, columns } = table.dataset;
  const text = rows.map((cells) => cells.map((cell) => quoted(cell.value)).join("\t")).join("\n");
  for (const [name, value] of Object.entries({ [field]: text, header, columns, delimiter: "tab", across: "no" })) {
    form.querySelector(`[name=${name}]:not(button)`).value = value;
  }
}

form.addEventListener("input", onEdit, true);
