// A picture is read as soon as it is taken, chosen, dropped or pasted.

import { form, refill } from "./live.js";

const chooser = document.getElementById("picture");

async function read(file) {
  const body = new FormData(form);
  // One byte past the limit is enough for the server to refuse it.
  body.set("picture", file.slice(0, Number(chooser.dataset.limit) + 1), "picture");
  for (const doubt of form.querySelectorAll(".doubt")) doubt.removeAttribute("data-keep");
  const card = document.getElementById("picture-card");
  card.dataset.reading = "";
  card.scrollIntoView({ block: "nearest" });
  if (!(await refill(body))) return card.removeAttribute("data-reading");
  const next = form.elements.hints.checked ? "#scramble1" : "#results";
  form.querySelector(`.doubt:not(#doubt-caption) .note, ${next}`).scrollIntoView({ block: "center" });
}

if (chooser) {
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "picture" || !target.files.length) return;
    read(target.files[0]);
    target.value = "";
  });
  for (const type of ["drop", "paste"]) {
    addEventListener(type, (event) => {
      const { files, types } = event.dataTransfer ?? event.clipboardData;
      // Cells copied from a spreadsheet come with a picture of themselves.
      if (!files.length || (type === "paste" && types.includes("text/plain") && event.target.matches("input"))) return;
      event.preventDefault();
      read(files[0]);
    });
  }
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  form.addEventListener("click", ({ target }) => target.matches(".doubt button") && target.parentNode.remove());
}
