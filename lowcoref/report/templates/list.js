// The list holds one page of the entries that pass every filter: all of them as rows would make a
// large report slow to open. The filters live in the address, so Back and a reload keep them.
const PAGE = 100;
const { entries, folding } = JSON.parse(byId("error-data").textContent);
const filters = byId("filters");
const controls = all("[name]", filters);
const fields = all("#error-list th");
const noun = byId("error-list").dataset.noun;
let drawnFor = null;

// As the models fold a word. Spaces go too, since a joiner is often typed as one.
function fold(text) {
  const letters = text.normalize("NFKC").replace(/[^\u200c]/gu, (c) => folding[c] ?? c);
  const bare = letters.replace(/(ه)\u200c+ی\u200c*(?!\p{L})/gu, "$1").replace(/[\s\u200c]/g, "");
  return bare.toUpperCase().toLowerCase().replaceAll("ς", "σ");
}

const items = entries.map(([cells, name, section, sentence, ids], index) => ({
  values: [...cells, name],
  hash: `#${noun}-${index + 1}`,
  row: `${section}s${sentence}`,
  section,
  sentence,
  ids,
}));
const isWords = (column) => fields[column].className === "words";
const searched = (item) =>
  (item.folded ??= item.values.filter((v, i) => v && (isWords(i) || i === fields.length - 1)).map(fold).join("\n"));

function rowOf({ values, hash, section, sentence }) {
  const row = make("tr");
  values.slice(0, -1).forEach((value, i) => {
    const cell = Object.assign(row.insertCell(), { textContent: value, className: fields[i].className });
    cell.dataset.label = fields[i].textContent;
    if (isWords(i)) cell.dir = fields[i].dir = byId(section).dataset.direction;
  });
  const link = make("a", { href: hash, onclick: () => remember({}) });
  link.append(make("bdi", { textContent: values.at(-1) }), `: ${sentence}`);
  row.insertCell().append(link);
  return row;
}

function draw() {
  if (drawnFor === location.search) return;
  drawnFor = location.search;
  const query = new URLSearchParams(location.search);
  for (const control of controls) {
    const value = query.get(control.name) ?? "";
    if (control.value !== value) control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }
  const chosen = controls.filter((control) => control.dataset.column && control.value);
  const words = fold(filters.elements.search.value);
  const passed = items.filter(
    (item) =>
      chosen.every((select) => item.values[select.dataset.column] === select.value) &&
      (!words || searched(item).includes(words)),
  );
  const rows = passed.slice(0, Math.max(Number(query.get("rows")) || 0, PAGE)).map(rowOf);
  document.querySelector("#error-list tbody").replaceChildren(...rows);
  byId("shown").textContent = `${rows.length} of ${passed.length} shown`;
  byId("more").hidden = passed.length <= rows.length;
}

function remember(changes) {
  const address = new URL("#filters", location.href);
  for (const [name, value] of Object.entries(changes)) {
    value ? address.searchParams.set(name, value) : address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
  draw();
}

filters.onsubmit = (event) => event.preventDefault();
filters.oninput = ({ target }) => remember({ [target.name]: target.value, rows: "" });
byId("more").onclick = () => remember({ rows: all("#error-list tbody tr").length + PAGE });
addEventListener("popstate", draw);
draw();

// Back from an entry, the keyboard goes on from its row.
addEventListener("hashchange", ({ oldURL }) => {
  const link = all("#error-list a").find(({ hash }) => hash === new URL(oldURL).hash);
  if (location.hash === "#filters") link?.focus();
});

entryAt = (hash) => {
  const item = items.find((each) => each.hash === hash);
  const shown = item?.values.slice(0, -1).filter((v, i) => v && fields[i].className !== "n");
  return item && { ...item, description: shown.flatMap((textContent) => [make("bdi", { textContent }), " · "]) };
};
