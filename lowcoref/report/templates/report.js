"use strict";

// Pointing at a mention lights its chain in every column, and a click keeps it lit.
let lit = [];
let pinned = false;

function light(mention) {
  lit.forEach((each) => each.classList.remove("lit"));
  const chain = mention && `[data-chain="${mention.dataset.chain}"]`;
  lit = mention ? [...mention.closest(".document").querySelectorAll(chain)] : [];
  lit.forEach((each) => each.classList.add("lit"));
}

document.addEventListener("mouseover", (event) => {
  if (!pinned) light(event.target.closest(".mention"));
});

document.addEventListener("click", (event) => {
  const mention = event.target.closest(".mention");
  pinned = Boolean(mention) && !(pinned && lit.includes(mention));
  light(mention);
});

document.getElementById("jump").addEventListener("change", (event) => {
  location.hash = event.target.value;
});

// The error list shows a page of the rows that pass every filter.
const PAGE = 200;
const filters = document.getElementById("filters");
if (filters) {
  const rows = [...document.querySelectorAll("#error-list tbody tr")];
  const more = document.getElementById("more");
  let limit = PAGE;

  const show = () => {
    const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
    const words = filters.querySelector("input").value.toLowerCase();
    let passed = 0;
    for (const row of rows) {
      const passes =
        chosen.every((select) => row.cells[select.dataset.column].textContent === select.value) &&
        (!words || row.textContent.toLowerCase().includes(words));
      row.hidden = !passes || ++passed > limit;
    }
    document.getElementById("shown").textContent = `${Math.min(passed, limit)} of ${passed} shown`;
    more.hidden = passed <= limit;
  };

  filters.addEventListener("input", () => {
    limit = PAGE;
    show();
  });
  more.addEventListener("click", () => {
    limit += PAGE;
    show();
  });
  show();
}
