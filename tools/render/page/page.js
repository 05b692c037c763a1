"use strict";

// Text from the data only ever reaches the page as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
// Clockwise from right.
const ARROWS = "\u2192\u2198\u2193\u2199\u2190\u2196\u2191\u2197";
const MOST_THINGS = 9;
const MOST_TONES = 6;
// The values that stand for an empty cell in most grids.
const BLANKS = [".", "0"];
const LABEL_WIDTH = 24;
const GAP = 2;
const LARGEST_CELL = 64;
const MOST_ROWS = 20;
const PLAY_INTERVAL_MS = 700;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function picture(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 40 40");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

// One of the theme's colours, or else one that CSS names.
function colour(name) {
  return `var(--${name}, ${name})`;
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

// The inverse of StepEncoder in page.cpp. Gives each step's board as places in the palette.
function decodeBoards(texts, size) {
  const values = new Uint8Array(128);
  [...DIGITS].forEach((digit, value) => { values[digit.charCodeAt(0)] = value; });
  let board = new Uint32Array(size);
  return texts.map((cells) => {
    let at = 0;
    const next = () => {
      let number = 0;
      for (let shift = 0, digit = 32; digit >= 32; shift += 5) {
        digit = values[cells.charCodeAt(at++)];
        number |= (digit & 31) << shift;
      }
      return number;
    };
    board = board.slice();
    for (let i = 0; i < size;) {
      const place = next();
      if (place === 0) i += next();
      else board[i++] = place - 1;
    }
    return board;
  });
}

// Decodes a palette cell by looking its numbers up in the legend. Runs are compared by `state`.
function decodeCell([markPlace, ...things], legend) {
  const mark = legend.marks[markPlace - 1];
  return {
    mark,
    things: things.map(([figure, number, heading, speed, change]) => ({ figure: legend.figures[figure - 1], number, heading: legend.headings[heading - 1], speed, change })),
    state: [mark && mark.isState ? markPlace : 0, ...things.map((thing) => thing.slice(0, 4).join()).sort()].join(";"),
  };
}

// How full a bucket is drawn. Small amounts decide the rules, so they get most of the scale.
function waterLevel(amount) {
  return clamp(Math.log2(1 + Math.max(amount, 0)) / 9, 0, 1);
}

function drawThing({ figure, number, heading, speed, change }) {
  const made = element("div", { className: "thing" });
  Object.assign(made.dataset, { figure: figure.name, heading: heading ? heading.name : "none" });
  made.style.setProperty("--figure", colour(figure.colour));
  if (figure.picture) {
    const degrees = heading ? heading.degrees : 0;
    // A figure that faces left is mirrored, so that it is never upside down.
    made.appendChild(picture(figure.picture)).style.transform = `rotate(${degrees}deg) scaleY(${degrees > 90 && degrees < 270 ? -1 : 1})`;
  }
  const text = figure.picture ? figure.text.includes("n") && String(number) : figure.text.replace("n", number);
  if (text) made.append(element("span", { className: "number" }, text));
  const motion = (heading ? ARROWS[Math.round(heading.degrees / 45) & 7] : "") + (figure.hasSpeed ? speed : "");
  const corner = motion || (change > 0 ? "+" + change : change);
  if (corner) made.append(element("span", { className: "corner" }, corner));
  return made;
}

function drawCell({ mark, things }, differs) {
  const made = element("div", { className: differs ? "cell differs" : "cell" });
  made.dataset.mark = mark ? mark.name : "none";
  if (mark) {
    made.style.setProperty("--mark", colour(mark.colour));
    made.classList.toggle("hatched", mark.hatched);
    if (mark.picture) made.append(picture(mark.picture));
    if (mark.outline) Object.assign(made.style, { outline: `${mark.outline} var(--mark)`, outlineOffset: -parseInt(mark.outline, 10) + "px" });
  }
  const amount = things.find((thing) => thing.figure.isAmount);
  if (amount) {
    made.classList.add(amount.number === 0 ? "dry" : "amount");
    made.style.setProperty("--level", 100 * waterLevel(amount.number) + "%");
  }
  const drawn = things.slice(0, things.length > MOST_THINGS ? MOST_THINGS - 1 : MOST_THINGS).map(drawThing);
  if (drawn.length < things.length) drawn.push(element("div", { className: "thing" }, "+" + (things.length - drawn.length)));
  made.style.setProperty("--across", Math.ceil(Math.sqrt(drawn.length)));
  made.append(element("div", { className: "things" }, ...drawn));
  return made;
}

// Draws one board of one run: a window on it, and an overview if the window is not all of it.
class BoardView {
  constructor(player, run, index) {
    Object.assign(this, player.boards[index], { player, index });
    this.steps = decodeBoards(run.steps.map((step) => step.boards[index]), this.rows * this.cols);
    this.board = element("div", { className: "board" });
    this.overview = element("canvas", { className: "overview" });
    this.closer = element("div", {}, this.overview, element("p", { className: "hint" }, words.overview));
    this.root = element("div", {}, element("p", { className: "name", hidden: !this.name }, this.name), this.board, this.closer);
    this.overview.onclick = (event) => player.lookAt(index, [
      Math.floor(event.offsetY / this.overview.clientHeight * this.rows),
      Math.floor(event.offsetX / this.overview.clientWidth * this.cols),
    ]);
  }

  // A run that has ended keeps showing its last board.
  cellAt(step, row, col) {
    return this.player.palette[this.steps[Math.min(step, this.steps.length - 1)][row * this.cols + col]];
  }

  differsAt(step, row, col) {
    return this.player.views.some((run) => run.boards[this.index].cellAt(step, row, col).state !== this.cellAt(step, row, col).state);
  }

  draw(step, view, pointer) {
    const cells = [element("div", {})];
    for (let col = view.col; col < view.col + view.cols; col++) {
      cells.push(element("div", { className: col === pointer ? "label pointer" : "label" }, col + 1));
    }
    for (let row = view.row; row < view.row + view.rows; row++) {
      cells.push(element("div", { className: "label" }, row + 1));
      for (let col = view.col; col < view.col + view.cols; col++) {
        const cell = drawCell(this.cellAt(step, row, col), this.differsAt(step, row, col));
        Object.assign(cell.dataset, { row: row + 1, column: col + 1 });
        cells.push(cell);
      }
    }
    this.board.replaceChildren(...cells);
    this.board.classList.toggle("ended", step >= this.steps.length);
    this.board.style.setProperty("--cell", view.cell + "px");
    this.board.style.setProperty("--type", Math.min(0.42, 1.15 / this.player.digits));
    this.board.style.gridTemplateColumns = `${LABEL_WIDTH}px repeat(${view.cols}, ${view.cell}px)`;
    this.closer.hidden = view.rows === this.rows && view.cols === this.cols;
    if (!this.closer.hidden) this.drawOverview(step, view);
  }

  drawOverview(step, view) {
    const { rows, cols } = this;
    const scale = clamp(Math.floor(260 / Math.max(rows, cols)), 2, 10);
    const style = getComputedStyle(this.root);
    const paints = {};
    const paint = (name) => paints[name] || (paints[name] = style.getPropertyValue("--" + name) || name);
    Object.assign(this.overview, { width: cols * scale, height: rows * scale });
    const pen = this.overview.getContext("2d");
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const { mark, things } = this.cellAt(step, row, col);
        const look = mark || (things.length > 0 ? things[0].figure : { colour: "sea" });
        pen.fillStyle = paint(this.differsAt(step, row, col) ? "bad" : look.colour);
        pen.fillRect(col * scale, row * scale, scale, scale);
      }
    }
    Object.assign(pen, { strokeStyle: paint("ink"), lineWidth: 2 });
    pen.strokeRect(view.col * scale + 1, view.row * scale + 1, view.cols * scale - 2, view.rows * scale - 2);
  }
}

// One run: its caption and its boards.
class RunView {
  constructor(player, run) {
    this.player = player;
    this.run = run;
    this.boards = player.boards.map((board, index) => new BoardView(player, run, index));
    this.total = element("span", { className: "total" });
    this.caption = element("p", { className: "caption" });
    this.caption.setAttribute("aria-live", "polite");
    this.root = element("div", { className: "run" }, element("h3", {}, run.name, this.total), this.caption, ...this.boards.map((board) => board.root));
  }

  draw(step, index, view) {
    const ended = step >= this.run.steps.length;
    const shown = this.run.steps[ended ? this.run.steps.length - 1 : step];
    this.caption.textContent = ended ? this.run.ending : shown.caption;
    this.total.textContent = this.player.legend.totalName + ": " + shown.total;
    this.boards[index].draw(step, view, index === 0 ? shown.pointer : -1);
  }
}

class Player {
  constructor(given) {
    Object.assign(this, given);
    this.palette = given.palette.map((cell) => decodeCell(cell, this.legend));
    const things = this.palette.flatMap((cell) => cell.things);
    this.digits = things.reduce((most, thing) => Math.max(most, String(thing.number).length), 1);
    const crowded = this.palette.some((cell) => cell.things.length > 1);
    const hasCorners = things.some((thing) => thing.change !== 0 || thing.heading);
    this.smallestCell = crowded ? LARGEST_CELL : hasCorners ? 30 + 4 * this.digits : 23;
    this.largestCell = crowded ? 1.5 * LARGEST_CELL : LARGEST_CELL;
    this.last = this.boards[0].focus.length - 1;
    this.views = this.runs.map((run) => new RunView(this, run));
    this.root = element("div", { className: "player" }, this.makeControls(),
      element("div", { className: "runs" }, ...this.views.map((view) => view.root)), this.makeLegend());
  }

  makeControls() {
    const button = (name, text, onclick) => element("button", { type: "button", className: name, title: words[name], ariaLabel: words[name], onclick }, text);
    this.previous = button("previous", ARROWS[4], () => this.jump(this.step - 1));
    this.next = button("next", ARROWS[0], () => this.jump(this.step + 1));
    this.play = element("button", { type: "button", className: "play", onclick: () => this.setPlaying(!this.timer) }, words.play);
    this.slider = element("input", { type: "range", min: 0, max: this.last, ariaLabel: words.step, oninput: () => this.jump(this.slider.valueAsNumber) });
    this.counter = element("output", {});
    const controls = element("div", { className: "controls" }, this.previous, this.play, this.next, this.slider, this.counter);
    if (this.firstDifference !== null) controls.append(button("difference", words.difference, () => this.jump(this.firstDifference)));
    return controls;
  }

  makeLegend() {
    const entry = (mark, differs, meaning) => element("li", {}, drawCell({ mark, things: [] }, differs), meaning);
    const entries = this.legend.marks.map((mark) => entry(mark, false, mark.meaning));
    if (this.runs.length > 1) entries.push(entry(null, true, words.differs));
    return element("ul", { className: "legend" }, ...entries);
  }

  setPlaying(playing) {
    clearInterval(this.timer);
    this.timer = playing && setInterval(() => (this.step < this.last ? this.show(this.step + 1) : this.setPlaying(false)), PLAY_INTERVAL_MS);
    this.play.textContent = playing ? words.pause : words.play;
    if (playing && this.step === this.last) this.show(0);
  }

  jump(step) {
    this.setPlaying(false);
    this.show(step);
  }

  show(step) {
    this.step = clamp(step, 0, this.last);
    this.slider.value = this.step;
    this.counter.textContent = `${words.step} ${this.step} / ${this.last}`;
    this.previous.disabled = this.step === 0;
    this.next.disabled = this.step === this.last;
    this.boards.forEach((board, index) => this.lookAt(index, board.focus[this.step]));
  }

  lookAt(index, [row, col]) {
    const board = this.boards[index];
    const room = this.views[0].root.clientWidth - LABEL_WIDTH;
    const cols = clamp(Math.floor(room / (this.smallestCell + GAP)), 1, board.cols);
    const rows = board.rows <= MOST_ROWS ? board.rows : Math.min(cols, 12) + 2;
    const cell = clamp(Math.floor(Math.min(room / cols, 600 / rows)) - GAP, this.smallestCell, this.largestCell);
    const view = { rows, cols, cell, row: clamp(row - (rows >> 1), 0, board.rows - rows), col: clamp(col - (cols >> 1), 0, board.cols - cols) };
    this.views.forEach((run) => run.draw(this.step, index, view));
  }
}

// A list or a grid as a table, with its places numbered from 1. Equal characters share a colour.
function drawTable({ kind, rows, columns, characters, values }) {
  const shown = values.reduce((most, row) => Math.max(most, row.length), 0);
  const more = (tag, isCut) => (isCut ? [element(tag, { className: "more" }, "\u2026")] : []);
  const tones = [...new Set(values.flat())].sort();
  const isTinted = kind === "grid" && tones.length <= MOST_TONES && (characters || tones.length < values.flat().length / 2);
  const side = (text) => (kind === "grid" ? [element("th", {}, text)] : []);
  const cell = (value) => {
    const made = element("td", {}, value);
    if (isTinted && !BLANKS.includes(value)) made.dataset.tone = value === "#" ? "wall" : tones.indexOf(value);
    return made;
  };
  const numbers = Array.from({ length: shown }, (_, column) => element("th", {}, column + 1));
  return element("table", { className: kind },
    element("tr", {}, ...side(""), ...numbers, ...more("th", shown < columns)),
    ...values.map((row, index) => element("tr", {}, ...side(index + 1), ...row.map(cell), ...more("td", shown < columns))),
    ...(values.length < rows ? [element("tr", {}, ...more("th", true))] : []));
}

function drawField(field) {
  const { kind, name, rows, columns, values } = field;
  if (kind === "literal") return element("div", { className: "field" }, element("code", {}, values[0][0]));
  const size = { value: "", list: `[${columns}]`, grid: `[${rows}][${columns}]` }[kind];
  return element("div", { className: "field" }, element("span", { className: "field-name" }, name + size),
    kind === "value" ? element("code", {}, values[0][0]) : element("div", { className: "scroll", tabIndex: 0 }, drawTable(field)));
}

// Draws an input by the fields that its shape names.
function drawFields({ lines, lines_left_out: leftOut }) {
  const drawn = lines.map(({ rounds, fields }) => {
    const line = element("div", { className: "field-line" }, element("span", { className: "round", hidden: rounds.length === 0 }, rounds.join(".")), ...fields.map(drawField));
    line.style.setProperty("--depth", rounds.length);
    return line;
  });
  if (leftOut > 0) drawn.push(element("p", { className: "hint" }, `\u2026 ${leftOut} ${words.moreLines}`));
  return element("div", { className: "fields" }, ...drawn);
}

function copyable({ label, text }) {
  const shown = element("pre", { tabIndex: 0 }, text);
  const button = element("button", { type: "button", className: "copy" }, words.copy);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch (refused) {
      getSelection().selectAllChildren(shown);
      if (!document.execCommand("copy")) return;
    }
    button.textContent = words.copied;
    setTimeout(() => { button.textContent = words.copy; }, 1500);
  };
  return element("div", { className: "copyable" }, element("div", {}, element("h3", {}, label), button), shown);
}

// A row's details are drawn when it is first opened, since a board needs to know its width.
function drawClass({ columns, rows }, fill) {
  const body = rows.flatMap((row) => {
    const name = row.details ? element("button", { type: "button" }, row.name) : row.name;
    const marks = row.tests.map(({ title, state }) => element("i", { title, className: state }));
    const line = element("tr", { className: row.passed ? "good" : "bad" }, element("th", { scope: "row" }, name),
      ...["verdict", "score", "time"].map((key) => element("td", { className: key }, row[key])),
      element("td", { className: "marks" }, ...marks), element("td", { className: "diagnosis" }, row.diagnosis));
    if (!row.details) return [line];
    const card = element("div", {});
    const details = element("tr", { className: "details", hidden: true }, element("td", { colSpan: columns.length }, card));
    name.setAttribute("aria-expanded", false);
    line.classList.add("opens");
    line.onclick = () => {
      details.hidden = !details.hidden;
      name.setAttribute("aria-expanded", !details.hidden);
      if (!card.firstChild) fill(card, row.details);
    };
    return [line, details];
  });
  return element("table", { className: "class" },
    element("thead", {}, element("tr", {}, ...columns.map((column) => element("th", { scope: "col" }, column)))),
    element("tbody", {}, ...body));
}

// A table of texts, in which the first of each row names it.
function drawListing({ columns, rows }) {
  const line = ([name, ...cells]) => element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((text) => element("td", {}, text)));
  return element("div", { className: "scroll", tabIndex: 0 }, element("table", { className: "listing" },
    element("thead", {}, element("tr", {}, ...columns.map((column) => element("th", { scope: "col" }, column)))),
    element("tbody", {}, ...rows.map(line))));
}

function main() {
  const players = [];
  const redraw = () => players.forEach((player) => player.show(player.step));
  const root = document.documentElement;
  const setDark = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    redraw();
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => setDark(system.matches);
  setDark(system.matches);
  root.lang = data.locale;
  document.title = data.title;
  document.body.append(element("header", {}, element("h1", {}, data.title),
    element("button", { type: "button", className: "theme", onclick: () => setDark(root.dataset.theme !== "dark") }, words.theme)));

  let active = null;
  const fill = (card, section) => {
    const facts = section.facts.flatMap((fact) => [element("dt", {}, fact.label), element("dd", { className: fact.verbatim ? "verbatim" : "" }, fact.text)]);
    card.append(element("h2", { hidden: !section.heading }, section.heading), element("dl", {}, ...facts));
    if (section.table) card.append(drawClass(section.table, fill));
    if (section.listing) card.append(drawListing(section.listing));
    if (section.fields) card.append(drawFields(section.fields));
    if (section.player) {
      const player = new Player(section.player);
      card.append(player.root);
      card.onpointerdown = () => { active = player; };
      card.addEventListener("focusin", card.onpointerdown);
      player.show(player.firstStep);
      players.push(player);
      if (card.tagName !== "SECTION") active = player;
    }
    if (section.copyable.length > 0) card.append(element("div", { className: "copyables" }, ...section.copyable.map(copyable)));
  };
  for (const section of data.sections) fill(document.body.appendChild(element("section", {})), section);
  // A scroll bar may have taken some width since the first boards were laid out.
  redraw();

  addEventListener("resize", redraw);
  addEventListener("keydown", (event) => {
    const player = active || players[0];
    const move = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!player || !move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    player.jump(player.step + move);
  });
}

main();
