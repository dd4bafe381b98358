// The slim bar that keeps the answer, or the problem, in view while its own place is out of sight.

const bar = document.getElementById("status");
const viewport = window.visualViewport;

export function placeBar() {
  const top = document.querySelector(bar.hash)?.getBoundingClientRect().top - viewport.offsetTop;
  const isInSight = top > -40 && top < viewport.height - 100;
  bar.hidden = !bar.textContent.trim() || isInSight;
  // A phone's keyboard covers the foot of the page, so the bar rides on top of it.
  const covered = innerHeight - viewport.height - viewport.offsetTop;
  bar.style.transform = covered > 1 ? `translateY(${-covered}px)` : "";
}

export function showInBar(message) {
  Object.assign(bar, { textContent: message, href: "#results", className: "status bad" });
  placeBar();
}

if (bar) {
  addEventListener("scroll", placeBar, { passive: true });
  for (const type of ["scroll", "resize"]) viewport.addEventListener(type, placeBar);
  placeBar();
}
