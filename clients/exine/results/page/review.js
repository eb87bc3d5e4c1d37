// The gallery, and its corrections. A species is a string, and null means "no grain".
"use strict";

const PAGE = 96;
const ZOOM = 5;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("grains").textContent);
const colours = new Map(data.colours.map(([name, rgb]) => [name, `rgb(${rgb})`]));
const grains = data.box.map((box, row) => ({
  box,
  size: Math.max(box[2] - box[0], box[3] - box[1]),
  score: data.score[row] ?? 1,
  belief: data.belief[row] ?? 1,
  species: data.species[row],
  model: data.model[row],
  checked: data.checked[row] ?? false,
  picture: data.picture[row],
}));

let changes = new Map();
let savedText = "[]";
const undone = [];
let sections = [];
let line = [];
let cursor = 0;
let anchor = 0;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function key(name) {
  const made = element("i", { className: "key" });
  made.style.background = colours.get(name) ?? "#999";
  return made;
}

// A grain that was added in QuPath has no picture of its own.
function cutFromOverview({ box, size }) {
  const canvas = element("canvas", { width: 112, height: 112 });
  const overview = element("img", { src: byId("overview").getAttribute("href") });
  const side = (1.25 * size) / data.downsample;
  const [x, y] = [0, 1].map((axis) => (box[axis] + box[axis + 2]) / 2 / data.downsample - side / 2);
  overview.onload = () => canvas.getContext("2d").drawImage(overview, x, y, side, side, 0, 0, 112, 112);
  return canvas;
}

function tile(grain) {
  if (!grain.tile) {
    const picture = grain.picture
      ? element("img", { src: `data:image/jpeg;base64,${data.pictureHead}${grain.picture}`, alt: "", draggable: false })
      : cutFromOverview(grain);
    grain.tile = element("figure", { className: "grain" }, picture, element("figcaption"));
    grain.tile.onclick = (event) => select(line.indexOf(grain), event.shiftKey);
    paint(grain);
  }
  return grain.tile;
}

function paint(grain) {
  if (!grain.tile) return;
  const species = changes.has(grain) ? changes.get(grain) : grain.species;
  const isChecked = changes.has(grain) || grain.checked;
  const size = data.mpp ? `${Math.round(grain.size * data.mpp)} µm` : `${Math.round(grain.size)} px`;
  const facts = `${Math.floor(100 * grain.belief)}% · ${size}`;
  grain.tile.classList.toggle("checked", isChecked);
  grain.tile.classList.toggle("rejected", species === null);
  grain.tile.style.setProperty("--colour", species === null ? "#b3261e" : colours.get(species) ?? "#555");
  grain.tile.lastChild.textContent = !isChecked ? facts : species === null ? "rejected" : `✓ ${species}`;
  grain.tile.title = grain.model ? `The model: ${grain.model}, ${facts}` : "Added by a person";
}

function showUpTo(section, count) {
  const next = section.grains.slice(section.grid.childElementCount, count);
  section.grid.append(...next.map(tile));
  const rest = section.grains.length - section.grid.childElementCount;
  section.more.hidden = !rest;
  section.more.textContent = `Show more (${rest} left)`;
}

function layOut() {
  const order = byId("order").value;
  selected().forEach((grain) => grain.tile?.classList.remove("selected"));
  const sorted = [...grains].sort((a, b) => a[order] - b[order]);
  sections = [...colours.keys(), null]
    .map((name) => ({ name, grains: sorted.filter((grain) => grain.species === name) }))
    .filter((section) => section.grains.length);
  line = sections.flatMap((section) => section.grains);
  byId("gallery").replaceChildren(
    ...sections.map((section) => {
      section.grid = element("div", { className: "grid" });
      section.more = element("button", { className: "screen" });
      section.more.onclick = () => showUpTo(section, section.grid.childElementCount + 4 * PAGE);
      showUpTo(section, PAGE);
      const count = element("span", { className: "soft" }, ` ${section.grains.length}`);
      const onPaper = section.grains.length > 24 ? ", of which the first 24" : "";
      count.append(element("span", { className: "paper" }, onPaper));
      const title = element("h3", {}, key(section.name), section.name ?? "Rejected", count);
      return element("section", {}, title, section.grid, section.more);
    }),
  );
  select(0, false, false);
}

function selected() {
  return line.slice(Math.min(anchor, cursor), Math.max(anchor, cursor) + 1);
}

function select(position, extend, scroll = true) {
  if (!line.length) return;
  selected().forEach((grain) => grain.tile?.classList.remove("selected"));
  const target = Math.max(0, Math.min(position, line.length - 1));
  [cursor, anchor] = [target, extend ? anchor : target];
  // A range takes only what is on show, so nothing is relabelled unseen.
  if (extend && line[anchor].species !== line[cursor].species) anchor = cursor;
  const grain = line[cursor];
  const section = sections.find(({ name }) => name === grain.species);
  showUpTo(section, PAGE * Math.ceil((section.grains.indexOf(grain) + 1) / PAGE));
  selected().forEach((each) => each.tile.classList.add("selected"));
  if (!scroll) return;
  grain.tile.scrollIntoView({ block: "nearest" });
  const [x0, y0, x1, y1] = grain.box;
  const circle = { cx: (x0 + x1) / 2, cy: (y0 + y1) / 2, r: grain.size * 1.2 };
  Object.entries(circle).forEach(([name, value]) => byId("here").setAttribute(name, value));
}

function moveByRow(direction, extend) {
  const { offsetTop, offsetLeft } = line[cursor].tile;
  for (let at = cursor + direction; at >= 0 && at < line.length; at += direction) {
    const other = line[at].tile;
    if (direction < 0 && !other?.isConnected) continue;
    if (!other?.isConnected) return select(at, extend);
    if (other.offsetTop !== offsetTop && direction * (other.offsetLeft - offsetLeft) >= 0) {
      return select(at, extend);
    }
  }
}

// With no species given, each grain is confirmed as it stands.
function label(species) {
  if (!line.length) return;
  undone.push({ changes: new Map(changes), cursor: Math.min(anchor, cursor) });
  for (const grain of selected()) {
    const current = changes.has(grain) ? changes.get(grain) : grain.species;
    changes.set(grain, species === undefined ? current : species);
    paint(grain);
  }
  remember();
  select(Math.max(anchor, cursor) + 1, false);
}

function undo() {
  const before = undone.pop();
  if (!before) return;
  const touched = [...changes.keys()];
  changes = before.changes;
  touched.forEach(paint);
  remember();
  select(before.cursor, false);
}

function corrections() {
  return [...changes].map(([grain, species]) => ({ box: grain.box, species }));
}

// A reload keeps unsaved work, where the browser lets a local file store anything.
function inStorage(use) {
  try {
    return use(localStorage, `exine ${data.sha256} ${data.file}`);
  } catch {
    return null;
  }
}

function remember() {
  const isDue = JSON.stringify(corrections()) !== savedText;
  const drafts = [...changes].map(([grain, species]) => [grain.box, grain.species, species]);
  inStorage((storage, name) => storage.setItem(name, JSON.stringify(drafts)));
  byId("save").classList.toggle("due", isDue);
  byId("state").textContent = changes.size ? `${changes.size} ${isDue ? "not saved" : "saved"}` : "";
  window.onbeforeunload = isDue ? (event) => event.preventDefault() : null;
}

function restore() {
  const byPlace = new Map(grains.map((grain) => [String(grain.box), grain]));
  for (const [box, was, species] of inStorage((storage, name) => JSON.parse(storage.getItem(name))) ?? []) {
    const grain = byPlace.get(String(box));
    const isApplied = grain?.checked && (grain.species === species || grain.species !== was);
    if (grain && !isApplied) changes.set(grain, species);
  }
}

function save() {
  const { formatVersion, file, sha256 } = data;
  const text = JSON.stringify({ format_version: formatVersion, file, sha256, corrections: corrections() });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${file.split("/").pop()}.corrections.json` }).click();
  savedText = JSON.stringify(corrections());
  remember();
}

function offerChoices() {
  const names = [...colours.keys()];
  const choice = (shortcut, action, ...text) =>
    element("button", { onclick: action }, element("kbd", {}, shortcut), " ", ...text);
  byId("choices").replaceChildren(
    ...names.map((name, place) => choice(place < 9 ? place + 1 : "", () => label(name), key(name), name)),
  );
  byId("names").replaceChildren(...names.map((name) => element("option", { value: name })));
}

function labelAsTyped() {
  const typed = byId("other").value.trim().replace(/\s+/g, " ");
  const known = [...colours.keys()].find((name) => name.toLowerCase() === typed.toLowerCase());
  if (typed && !known) {
    colours.set(typed, "#555");
    offerChoices();
  }
  if (typed) label(known ?? typed);
  byId("other").value = "";
  byId("other").blur();
}

document.onkeydown = (event) => {
  if (event.target === byId("other")) {
    if (event.key === "Escape") byId("other").value = "";
    if (event.key === "Enter" || event.key === "Escape") labelAsTyped();
    return;
  }
  const pressed = event.key.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  if (event.target === byId("order") || !line.length || (isCommand && !"sz".includes(pressed))) return;
  // While the gallery is out of sight, keys scroll the page and change nothing.
  if (pressed !== "s" && byId("gallery").getBoundingClientRect().top > innerHeight) return;
  const digit = /^(Digit|Numpad)([1-9])$/.exec(event.code)?.[2];
  const species = pressed === "/" ? undefined : [...colours.keys()][digit - 1];
  const action = species !== undefined ? () => label(species) : {
    arrowleft: () => select(cursor - 1, event.shiftKey),
    arrowright: () => select(cursor + 1, event.shiftKey),
    arrowup: () => moveByRow(-1, event.shiftKey),
    arrowdown: () => moveByRow(1, event.shiftKey),
    c: () => label(),
    x: () => label(null),
    delete: () => label(null),
    z: undo,
    s: save,
    "/": () => byId("other").focus(),
  }[pressed];
  if (action) {
    event.preventDefault();
    action();
  }
};

const wholeView = byId("slide").getAttribute("viewBox");
const wholeBar = byId("bar").textContent;
byId("slide").onclick = ({ clientX, clientY, currentTarget: slide }) => {
  const [, , width, height] = wholeView.split(" ").map(Number);
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(slide.getScreenCTM().inverse());
  const isZoomed = slide.classList.toggle("zoomed");
  const view = [x - x / ZOOM, y - y / ZOOM, width / ZOOM, height / ZOOM].join(" ");
  const [length, unit] = wholeBar.split(" ");
  slide.setAttribute("viewBox", isZoomed ? view : wholeView);
  byId("bar").textContent = isZoomed ? `${length / ZOOM} ${unit}` : wholeBar;
};
byId("order").onchange = ({ target }) => (layOut(), target.blur());
byId("confirm").onclick = () => label();
byId("reject").onclick = () => label(null);
byId("undo").onclick = undo;
byId("save").onclick = save;

restore();
offerChoices();
layOut();
remember();
