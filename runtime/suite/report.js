"use strict";
const search = document.getElementById("search");
const entries = [...document.querySelectorAll("[data-status]")].map((element) => ({ element, text: null }));

function filter() {
  const status = document.querySelector("[name=status]:checked").value;
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = (entry) => (entry.text ??= entry.element.textContent.toLowerCase());
  for (const entry of entries) {
    const hasStatus = status === "all" || entry.element.dataset.status.includes(status);
    entry.element.hidden = !(hasStatus && words.every((word) => textOf(entry).includes(word)));
  }
  document.getElementById("none").hidden = entries.some((entry) => !entry.element.hidden);
}

const controls = document.querySelector("nav");
controls.hidden = false;
controls.addEventListener("input", filter);
// Going back to the page restores the controls without an event.
addEventListener("pageshow", filter);
