// The browser's history, which is the page's Undo. An entry's state has its `number` and says what
// it `did`. While its address does not hold the form, its `fields` do.
//
// Safari allows 100 writes in 30 seconds. So an entry is rewritten only while there are some to
// spare for new ones, and a write that is refused waits here until it is let through.

const PERIOD = 30_000;
const MOST_REWRITES = 60; // In that many milliseconds.
const RETRY_PAUSE = 1000;
const [undo, redo] = ["undo", "redo"].map((id) => document.getElementById(id));
let entry; // The current one, as it will be once all is written.
let ahead; // What each entry did, by its number, as far as Redo can go.
let unwritten = [];
let writtenAt = [];
let timer;

/** Take up the entry that the browser is at. Only those `within` this page can be redone. */
export function arrive(within = false) {
  unwritten = [];
  entry = { number: 0, ...history.state, address: location.href };
  if (!within) ahead = [];
  ahead[entry.number] = entry.did;
  showSteps();
  return entry;
}

export function rewriteStep(contents, canWait = false) {
  Object.assign(entry, contents);
  if (unwritten[unwritten.length - 1]?.entry !== entry) unwritten.push({ method: "replaceState", entry });
  writtenAt = writtenAt.filter((time) => time > Date.now() - PERIOD);
  if (canWait || writtenAt.length >= MOST_REWRITES) timer ??= setTimeout(write, RETRY_PAUSE);
  else write();
}

export function addStep(did, contents) {
  entry = { address: entry.address, ...contents, did, number: entry.number + 1 };
  ahead = [...ahead.slice(0, entry.number), did];
  unwritten.push({ method: "pushState", entry });
  write();
  showSteps();
}

/** Bring the browser's history up to date, and say whether that worked. */
export function write() {
  clearTimeout(timer);
  timer = null;
  while (unwritten.length) {
    const { method, entry } = unwritten[0];
    try {
      history[method](entry, "", entry.address);
    } catch (error) {
      if (error.name === "SecurityError") return !(timer = setTimeout(write, RETRY_PAUSE));
      history[method]({ ...entry, fields: null }, "", entry.address); // It is too large to keep.
    }
    unwritten.shift();
    writtenAt.push(Date.now());
  }
  return true;
}

function showSteps() {
  const next = ahead[entry.number + 1];
  Object.assign(undo, { hidden: !entry.did, disabled: false, textContent: `Undo ${entry.did}` });
  Object.assign(redo, { hidden: !next, disabled: false, title: `Redo ${next}` });
}

/** `settled` waits for any change that is under way, since that is the one to take back. */
export function listenForUndo(settled) {
  for (const [button, by] of [[undo, -1], [redo, 1]]) {
    button.addEventListener("click", async () => {
      undo.disabled = redo.disabled = true; // A second tap could go back too far.
      await settled();
      while (!write()) await new Promise((done) => setTimeout(done, RETRY_PAUSE));
      if (by < 0 || ahead[entry.number + 1]) history.go(by);
      else showSteps();
    });
  }
}
