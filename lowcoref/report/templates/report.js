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

// The error list holds one page of the errors that pass every filter. All of them as rows would
// make a large report slow to open.
const PAGE = 100;

function errorRow([response, task, error, type, text, other, distance, gain, name, at, sentence]) {
  const row = document.createElement("tr");
  const cell = (value, properties) => Object.assign(row.insertCell(), { textContent: value }, properties);
  const dir = document.getElementById(`d${at}`).dataset.direction;
  [response, task, error, type].forEach((value) => cell(value));
  [text, other].forEach((value) => cell(value, { dir }));
  [distance, gain].forEach((value) => cell(value, { className: "n" }));
  const link = Object.assign(document.createElement("a"), { href: `#d${at}s${sentence}` });
  link.append(Object.assign(document.createElement("bdi"), { textContent: name }), `: ${sentence}`);
  row.insertCell().append(link);
  return row;
}

const filters = document.getElementById("filters");
if (filters) {
  const errors = JSON.parse(document.getElementById("error-data").textContent);
  const more = document.getElementById("more");
  let limit = PAGE;

  const show = () => {
    const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
    const words = filters.querySelector("input").value.toLowerCase();
    const passed = errors.filter(
      (error) =>
        chosen.every((select) => error[select.dataset.column] === select.value) &&
        (!words || [error[4], error[5], error[8]].join("\n").toLowerCase().includes(words)),
    );
    const rows = passed.slice(0, limit).map(errorRow);
    document.querySelector("#error-list tbody").replaceChildren(...rows);
    document.getElementById("shown").textContent = `${rows.length} of ${passed.length} shown`;
    more.hidden = passed.length <= limit;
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
