"use strict";

// Text from the data only ever reaches the page as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ARROWS = { up: "\u2191", down: "\u2193", left: "\u2190", right: "\u2192" };
const STATE_MARKS = ["chosen", "cloud", "rain", "gain"];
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

function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", "#" + name);
  return svg;
}

function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

// The inverse of StepEncoder in page.cpp. Gives each step's board as places in the palette.
function decodeBoards(steps, size) {
  const values = new Uint8Array(128);
  [...DIGITS].forEach((digit, value) => { values[digit.charCodeAt(0)] = value; });
  let board = new Uint32Array(size);
  return steps.map(({ cells }) => {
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

function sameState(a, b) {
  const mark = (cell) => (STATE_MARKS.includes(cell.mark) ? cell.mark : "none");
  return a.number === b.number && a.figure === b.figure && a.heading === b.heading && a.speed === b.speed && mark(a) === mark(b);
}

// How full a bucket is drawn. Small amounts decide the rules, so they get most of the scale.
function waterLevel(amount) {
  return clamp(Math.log2(1 + Math.max(amount, 0)) / 9, 0, 1);
}

function drawCell(cell, differs) {
  const made = element("div", { className: differs ? "cell differs" : "cell" });
  Object.assign(made.dataset, cell);
  const picture = [cell.mark, cell.figure].find((name) => ["cloud", "rain", "fish", "shark"].includes(name));
  if (picture) made.append(icon(picture));
  if (cell.figure === "none") return made;

  made.style.setProperty("--level", 100 * waterLevel(cell.number) + "%");
  made.append(element("span", { className: "number" }, cell.number));
  const change = cell.change > 0 ? "+" + cell.change : cell.change;
  const corner = cell.heading in ARROWS ? ARROWS[cell.heading] + cell.speed : change;
  if (corner) made.append(element("span", { className: "corner" }, corner));
  return made;
}

// One run: its caption, a window on its board, and an overview when the window is not all of it.
class RunView {
  constructor(player, run) {
    this.player = player;
    this.run = run;
    this.boards = decodeBoards(run.steps, player.rows * player.cols);
    this.total = element("span", { className: "total" });
    this.caption = element("p", { className: "caption" });
    this.board = element("div", { className: "board" });
    this.overview = element("canvas", { className: "overview" });
    this.closer = element("div", {}, this.overview, element("p", { className: "hint" }, words.overview));
    this.root = element("div", { className: "run" }, element("h3", {}, run.name, this.total), this.caption, this.board, this.closer);
    this.caption.setAttribute("aria-live", "polite");
    this.overview.onclick = (event) => player.lookAt([
      Math.floor(event.offsetY / this.overview.clientHeight * player.rows),
      Math.floor(event.offsetX / this.overview.clientWidth * player.cols),
    ]);
  }

  // A run that has ended keeps showing its last board.
  cellAt(step, row, col) {
    return this.player.palette[this.boards[Math.min(step, this.boards.length - 1)][row * this.player.cols + col]];
  }

  differsAt(step, row, col) {
    return this.player.views.some((other) => !sameState(other.cellAt(step, row, col), this.cellAt(step, row, col)));
  }

  draw(step, view) {
    const ended = step >= this.run.steps.length;
    const shown = this.run.steps[ended ? this.run.steps.length - 1 : step];
    this.caption.textContent = ended ? this.run.ending : shown.caption;
    this.total.textContent = this.player.totalName + ": " + shown.total;

    const cells = [element("div", {})];
    for (let col = view.col; col < view.col + view.cols; col++) {
      cells.push(element("div", { className: col === shown.pointer ? "label pointer" : "label" }, col + 1));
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
    this.board.classList.toggle("ended", ended);
    this.board.style.setProperty("--cell", view.cell + "px");
    this.board.style.setProperty("--type", Math.min(0.42, 1.15 / this.player.digits));
    this.board.style.gridTemplateColumns = `${LABEL_WIDTH}px repeat(${view.cols}, ${view.cell}px)`;
    this.closer.hidden = view.rows === this.player.rows && view.cols === this.player.cols;
    if (!this.closer.hidden) this.drawOverview(step, view);
  }

  drawOverview(step, view) {
    const { rows, cols } = this.player;
    const scale = clamp(Math.floor(260 / Math.max(rows, cols)), 2, 10);
    const style = getComputedStyle(this.root);
    const [sea, fish, shark, cloud, good, bad, accent, ink] = ["sea", "fish", "shark", "cloud", "good", "bad", "accent", "ink"].map((name) => style.getPropertyValue("--" + name));
    const byMark = { chosen: good, gain: shark, clash: ink, wall: cloud, cloud, path: accent, rain: shark };
    Object.assign(this.overview, { width: cols * scale, height: rows * scale });
    const pen = this.overview.getContext("2d");
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const cell = this.cellAt(step, row, col);
        pen.fillStyle = this.differsAt(step, row, col) ? bad : byMark[cell.mark] || { fish, shark: good }[cell.figure] || sea;
        pen.fillRect(col * scale, row * scale, scale, scale);
      }
    }
    Object.assign(pen, { strokeStyle: ink, lineWidth: 2 });
    pen.strokeRect(view.col * scale + 1, view.row * scale + 1, view.cols * scale - 2, view.rows * scale - 2);
  }
}

class Player {
  constructor(given) {
    Object.assign(this, given);
    this.palette = given.palette.map(([number, figure, heading, mark, change, speed]) => (
      { number, figure: data.figures[figure], heading: data.headings[heading], mark: data.marks[mark], change, speed }));
    this.digits = this.palette.reduce((most, cell) => Math.max(most, String(cell.number).length), 1);
    const hasCorners = this.palette.some((cell) => cell.change !== 0 || cell.heading !== "none");
    this.smallestCell = hasCorners ? 30 + 4 * this.digits : 23;
    this.last = this.focus.length - 1;
    this.views = this.runs.map((run) => new RunView(this, run));
    this.root = element("div", { className: "player" }, this.makeControls(),
      element("div", { className: "runs" }, ...this.views.map((view) => view.root)), this.makeLegend());
  }

  makeControls() {
    const button = (name, text, onclick) => element("button", { type: "button", className: name, title: words[name], ariaLabel: words[name], onclick }, text);
    this.previous = button("previous", ARROWS.left, () => this.jump(this.step - 1));
    this.next = button("next", ARROWS.right, () => this.jump(this.step + 1));
    this.play = element("button", { type: "button", className: "play", onclick: () => this.setPlaying(!this.timer) }, words.play);
    this.slider = element("input", { type: "range", min: 0, max: this.last, ariaLabel: words.step, oninput: () => this.jump(this.slider.valueAsNumber) });
    this.counter = element("output", {});
    const controls = element("div", { className: "controls" }, this.previous, this.play, this.next, this.slider, this.counter);
    if (this.parting !== null) controls.append(button("parting", words.parting, () => this.jump(this.parting)));
    return controls;
  }

  makeLegend() {
    const entry = (mark, differs, meaning) => element("li", {}, drawCell({ figure: "none", mark }, differs), meaning);
    const entries = this.legend.map(({ mark, meaning }) => entry(mark, false, meaning));
    if (this.runs.length > 1) entries.push(entry("none", true, words.differs));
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
    this.lookAt(this.focus[this.step]);
  }

  lookAt([row, col]) {
    const room = this.views[0].root.clientWidth - LABEL_WIDTH;
    const cols = clamp(Math.floor(room / (this.smallestCell + GAP)), 1, this.cols);
    const rows = this.rows <= MOST_ROWS ? this.rows : Math.min(cols, 12) + 2;
    const cell = clamp(Math.floor(Math.min(room / cols, 600 / rows)) - GAP, this.smallestCell, LARGEST_CELL);
    const view = { rows, cols, cell, row: clamp(row - (rows >> 1), 0, this.rows - rows), col: clamp(col - (cols >> 1), 0, this.cols - cols) };
    this.views.forEach((run) => run.draw(this.step, view));
  }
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
  for (const section of data.sections) {
    const facts = section.facts.flatMap((fact) => [element("dt", {}, fact.label), element("dd", { className: fact.verbatim ? "verbatim" : "" }, fact.text)]);
    const card = element("section", {}, element("h2", { hidden: !section.heading }, section.heading), element("dl", {}, ...facts));
    document.body.append(card);
    if (section.player) {
      const player = new Player(section.player);
      card.append(player.root);
      card.onpointerdown = () => { active = player; };
      card.addEventListener("focusin", card.onpointerdown);
      player.show(player.firstStep);
      players.push(player);
    }
    if (section.copyable.length > 0) card.append(element("div", { className: "copyables" }, ...section.copyable.map(copyable)));
  }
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
