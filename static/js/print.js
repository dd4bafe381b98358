// The button on the page of sheets.

document.documentElement.classList.add("with-scripts");
document.getElementById("print").addEventListener("click", () => print());
