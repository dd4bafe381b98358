// A picture is read as soon as it is taken, chosen, dropped or pasted. The form is not touched
// until that has worked, so the user may go on using it, and a refusal changes nothing.

import { form, NOT_ANSWERING, press } from "./live.js";

const card = () => document.querySelector("#picture-card .share")?.parentNode;
let upload;

function showState(isReading, message = "") {
  const state = document.getElementById("picture-state");
  if (!state) return; // The picture has opened as a puzzle to play.
  state.querySelector(".reading").hidden = !isReading;
  Object.assign(state.querySelector("p"), { textContent: message, hidden: !message, className: message && "problem" });
  if (isReading || message) state.parentNode.scrollIntoView({ block: "nearest" });
}

async function read(file) {
  upload?.abort();
  const { signal } = (upload = new AbortController());
  const body = new FormData();
  // One byte past the limit is enough for the server to refuse it.
  body.set("picture", file.slice(0, Number(document.getElementById("picture").dataset.limit) + 1), "picture");
  showState(true);
  const options = { method: "POST", body, signal, headers: { Accept: "application/json" } };
  const reply = await fetch(card().dataset.route, options)
    .then((response) => response.json())
    .catch(() => ({ error: { message: `${NOT_ANSWERING} Then give the picture again.` } }));
  if (signal.aborted) return;
  if (reply.error) return showState(false, reply.error.message);
  await press("read", reply.read);
  showState(false);
}

form.addEventListener("change", ({ target }) => {
  if (target.name !== "picture" || !target.files.length) return;
  read(target.files[0]);
  target.value = "";
});

// The server gets ready while the user takes the photo, or looks for it.
form.addEventListener("click", ({ target }) => {
  if (target.matches("[data-prepare]")) fetch(target.dataset.prepare, { method: "POST" }).catch(() => {});
});

for (const type of ["drop", "paste"]) {
  addEventListener(type, (event) => {
    const { files, types } = event.dataTransfer ?? event.clipboardData;
    // Cells copied from a spreadsheet come with a picture of themselves.
    const isText = type === "paste" && types.includes("text/plain") && event.target.matches("input, textarea");
    if (!files.length || isText) return;
    event.preventDefault();
    if (card()) read(files[0]);
  });
}
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
