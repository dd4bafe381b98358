// The user's own picture in a sheet's frame. It never leaves this tab: the form holds only its name.

import { form, press } from "./live.js";

const LONGEST_SIDE = 1400; // Pixels: enough to print, and small enough for the tab's storage.

function showPicture() {
  const sheet = document.getElementById("sheet");
  const picture = sheet?.dataset.picture && sessionStorage.getItem(`picture ${sheet.dataset.picture}`);
  const note = document.getElementById("picture-gone");
  if (note) note.hidden = picture !== null;
  if (!picture) return;
  for (const image of sheet.querySelectorAll("image")) {
    image.setAttribute("href", picture);
    image.previousElementSibling.remove(); // "Draw the joke".
  }
}

async function shrunk(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const size = { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(bitmap, 0, 0, size.width, size.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

async function onChoice({ target }) {
  if (target.id !== "own-picture" || !target.files.length) return;
  const problem = document.getElementById("picture-problem");
  const name = Date.now().toString(36);
  try {
    sessionStorage.setItem(`picture ${name}`, await shrunk(target.files[0]));
    problem.hidden = true;
    press("change", new URLSearchParams({ did: "the picture", picture: name }).toString());
  } catch (error) {
    const isFull = error.name === "QuotaExceededError";
    problem.textContent = isFull
      ? "This tab has no room for another picture. Open the page in a new one."
      : "This browser cannot open that file. Choose a JPEG or a PNG.";
    problem.hidden = false;
  }
  target.value = "";
}

form?.addEventListener("change", onChoice);
form?.addEventListener("shown", showPicture);
showPicture();
