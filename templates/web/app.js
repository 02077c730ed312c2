// Makes the handout clickable, and keeps the reader's place. The forms work without it.
"use strict";

function markTargets(handout) {
  const { headings = {}, keys = {}, texts = [] } = JSON.parse(handout.dataset.targets);
  const mark = (element, path) => {
    if (!element || !path || element.closest("[data-path]")) return;
    element.dataset.path = path;
    element.tabIndex = 0;
    element.classList.toggle("chosen", path === handout.dataset.part);
  };
  for (const [id, path] of Object.entries(headings)) {
    mark(document.getElementById(id)?.closest("section"), path);
  }
  for (const footprint of handout.querySelectorAll(".footprint")) {
    mark(footprint, keys[footprint.dataset.key]);
    footprint.setAttribute("role", "button");
    footprint.setAttribute("aria-label", `Building ${footprint.dataset.key}`);
  }
  for (const line of handout.querySelectorAll("li, p, td")) {
    const letters = line.textContent.toLowerCase().replace(/[^a-z0-9]/g, "");
    const found = texts.filter(([text]) => text && letters.includes(text));
    mark(line, found.sort((a, b) => b[0].length - a[0].length)[0]?.[1]);
  }
}

function choose(event) {
  const target = event.target.closest("[data-path]");
  if (!target || (event.type === "keydown" && event.key !== "Enter")) return;
  if (event.target.closest("a")) return;
  location.search = new URLSearchParams({ part: target.dataset.path });
}

const handout = document.getElementById("handout");
if (handout) {
  markTargets(handout);
  handout.addEventListener("click", choose);
  handout.addEventListener("keydown", choose);
  scrollTo(0, Number(sessionStorage.getItem(location.pathname)));
  addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, scrollY));
  if (handout.dataset.part) document.getElementById("part").focus({ preventScroll: true });
}

addEventListener("submit", () => document.body.classList.add("busy"));
addEventListener("pageshow", () => document.body.classList.remove("busy"));

async function followBatch() {
  if (!document.querySelector("#batch[data-running]")) return;
  const text = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("batch");
  document.getElementById("batch").replaceWith(fresh);
  setTimeout(followBatch, 1000);
}
followBatch();
