"use strict";

// Pointing at a mention lights its chain in every column. Selecting one keeps the chain lit, puts
// the mention in the address, and opens the bar that steps through the chain.
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let current = null;
// list.js adds the addresses of errors: each gives its mentions' ids and its description.
let entryAt = () => null;

function flag(name, elements) {
  all(`.${name}`).forEach((each) => each.classList.remove(name));
  elements.forEach((each) => each.classList.add(name));
}

// A mention in several parts has its id on the first, and so has a graph's box, plus "-node".
function mentionAt(element) {
  const part = element.closest?.(".document [data-chain]");
  return part && byId(part.dataset.partOf ?? part.id.replace("-node", ""));
}
const partsOf = ({ id }) => [byId(id), ...all(`[data-part-of="${id}"]`)];
const columnOf = ({ id }) => id.match(/^d\d+c\d+/)[0];
const column = (mention, more = "") =>
  all(`.mention[id]${more}`, mention.closest(".document")).filter((m) => columnOf(m) === columnOf(mention));
const chainOf = (mention) => column(mention, `[data-chain="${mention.dataset.chain}"]`);

function light(mention) {
  const chain = mention && `[data-chain="${mention.dataset.chain}"]`;
  flag("lit", mention ? all(chain, mention.closest(".document")) : []);
}

function select(mention, entry, inGraph) {
  current = mention;
  light(mention);
  flag("current", (entry ? entry.ids.map(byId) : mention ? [mention] : []).flatMap(partsOf));
  byId("bar").hidden = !mention;
  if (!mention) return;
  const chain = chainOf(mention);
  const place = `Chain ${mention.dataset.chain}, mention ${chain.indexOf(mention) + 1} of ${chain.length}`;
  byId("about").replaceChildren(...(entry?.description ?? []), place);
  byId("link").href = entry?.hash ?? `#${mention.id}`;
  const box = chain.map((each) => byId(`${each.id}-node`)).find(Boolean);
  const [to, textContent] = inGraph ? [mention, "Show in the text"] : [box, "Show in the graph"];
  Object.assign(byId("across"), { href: `#${to?.id}`, textContent, hidden: !box });
}

function reveal(element, block = "center") {
  // A document out of view has only a guessed height, which would throw the scroll off.
  const section = element.closest(".document");
  for (const each of [section.previousElementSibling, section, section.nextElementSibling]) {
    each?.style.setProperty("content-visibility", "visible");
  }
  element.scrollIntoView({ block, inline: block === "center" ? block : "nearest" });
}

function goTo(element, block) {
  reveal(element, block);
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function pick(mention) {
  select(mention);
  history.replaceState(null, "", `#${mention?.id ?? "_"}`);
}

function step(by) {
  const chain = chainOf(current);
  pick(chain.at((chain.indexOf(current) + by) % chain.length));
  reveal(current);
}

// Show whatever the address names.
function follow() {
  const entry = entryAt(location.hash);
  const target = byId(entry ? (entry.ids[0] ?? entry.row) : location.hash.slice(1));
  const mention = target && mentionAt(target);
  select(mention, entry, target?.matches(".node"));
  if (target?.closest(".document")) goTo(target, target.matches(".document") ? "start" : "center");
}
addEventListener("hashchange", follow);

document.addEventListener("mouseover", ({ target }) => current || light(mentionAt(target)));
document.addEventListener("focusin", ({ target }) => current || light(mentionAt(target)));
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a")?.getAttribute("href");
  const mention = !link && mentionAt(target);
  if (link === location.hash) setTimeout(follow);
  if (mention) pick(mention === current ? null : mention);
});
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("clear").onclick = () => {
  goTo(current, "nearest");
  pick(null);
};

// Tab stops at the first mention of each column, and the arrows go on from there.
new Map(all(".mention[id]").reverse().map((m) => [columnOf(m), m])).forEach((m) => (m.tabIndex = 0));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const focused = event.target.matches(".mention") && event.target;
  // On a Persian keyboard, a letter's key is known only by its place.
  const key = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
  if (focused && (key === "arrowleft" || key === "arrowright")) {
    const mentions = column(focused);
    const forward = (key === "arrowright") === (focused.closest("[dir]").dir === "ltr");
    goTo(mentions[mentions.indexOf(focused) + (forward ? 1 : -1)] ?? focused, "nearest");
  } else if (focused && (key === "enter" || key === " ")) {
    pick(focused);
  } else if (current && (key === "n" || key === "p")) {
    step(key === "n" ? 1 : -1);
    goTo(current);
  } else if (current && key === "g" && !byId("across").hidden) {
    byId("across").click();
  } else if (current && key === "escape") {
    pick(null);
  } else {
    return;
  }
  event.preventDefault();
});

// An arrow key changes the choice at once, so the menu keeps the focus until Enter.
const jump = byId("jump");
let browsing = false;
jump.onkeydown = (event) => {
  browsing = true;
  setTimeout(() => (browsing = false));
  if (event.key !== "Enter" || !jump.selectedIndex) return;
  event.preventDefault();
  location.assign(`#${jump.value}`);
};
jump.onchange = () => {
  if (!browsing) location.assign(`#${jump.value}`);
  else if (jump.selectedIndex) reveal(byId(jump.value), "start");
};
jump.onblur = () => (jump.selectedIndex = 0);

const nav = document.querySelector("nav");
const measure = () => document.documentElement.style.setProperty("--nav", `${nav.getBoundingClientRect().height}px`);
addEventListener("resize", measure);
measure();
