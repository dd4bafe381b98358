// The bar with Undo in it. It also keeps the answer, or the problem, in view while its own place is not.

const [bar, status] = ["bar", "status"].map((id) => document.getElementById(id));
const viewport = window.visualViewport;

export function placeBar() {
  const top = document.getElementById(status.hash.slice(1))?.getBoundingClientRect().top - viewport.offsetTop;
  const isInSight = top > -40 && top < viewport.height - 150;
  status.hidden = !status.textContent.trim() || isInSight;
  // A phone's keyboard covers the foot of the page, so the bar rides on top of it.
  const covered = getComputedStyle(bar).position === "fixed" ? innerHeight - viewport.height - viewport.offsetTop : 0;
  bar.style.transform = covered > 1 ? `translateY(${-covered}px)` : "";
}

export function showInBar(message) {
  Object.assign(status, { textContent: message, className: "status bad", role: "alert" }).removeAttribute("href");
  placeBar();
}

if (bar) {
  addEventListener("scroll", placeBar, { passive: true });
  for (const type of ["scroll", "resize"]) viewport.addEventListener(type, placeBar);
  placeBar();
}
