// Draws a snapshot. Each holds the whole game, so drawing needs no memory of the one before.

export const botLabel = (name) => name.charAt(0) + name.slice(1).toLowerCase();

const SHAPES = {
  ".": "",
  X: '<svg viewBox="0 0 10 10"><path d="M2.8 2.8l4.4 4.4m0-4.4L2.8 7.2"/></svg>',
  O: '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="2.4"/></svg>',
};

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

export function draw(snapshot) {
  drawStatus(snapshot);
  drawBoard(snapshot);
  drawLine(snapshot);
  drawMoves(snapshot);
}

function drawStatus({ status, winner, moves, error, settings }) {
  const turn = moves.at(-1)?.player === "X" ? "O" : "X";
  byId("status").textContent = {
    CREATED: "Ready to play",
    IN_PROGRESS: `${turn} to move`,
    WIN: `${winner} wins`,
    DRAW: "Draw",
    ERROR: "The game stopped",
  }[status];
  byId("status").className = winner ?? "";
  byId("detail").textContent =
    `${botLabel(settings.botX)} (X) vs ${botLabel(settings.botO)} (O), ${settings.k} in a row`;
  notify(error ?? "");
}

function drawBoard({ board, moves, line, settings: { rows, cols } }) {
  const cells = byId("board").children;
  if (cells.length !== rows * cols) {
    byId("board").replaceChildren(...Array.from({ length: rows * cols }, () => element("div", "")));
  }
  byId("frame").style.cssText = `--rows: ${rows}; --cols: ${cols}`;
  [...board.join("")].forEach((mark, index) => {
    const [cell, row, col] = [cells[index], Math.floor(index / cols), index % cols];
    const isHere = (other) => other.row === row && other.col === col;
    if (cell.dataset.mark !== mark) { // Only a new mark is animated.
      cell.dataset.mark = mark;
      cell.innerHTML = SHAPES[mark];
    }
    cell.className = mark === "." ? "cell" : `cell ${mark}`;
    cell.classList.toggle("last", moves.slice(-1).some(isHere));
    cell.classList.toggle("won", line.some(isHere));
    cell.setAttribute("role", "img");
    cell.setAttribute("aria-label", `Row ${row}, column ${col}: ${mark === "." ? "empty" : mark}`);
  });
}

// One move can complete several lines. Each runs through that move, so each is found from there.
function drawLine({ line, moves, settings: { rows, cols, k } }) {
  const last = moves.at(-1);
  const strokes = [[0, 1], [1, 0], [1, 1], [1, -1]].map(([down, right]) => {
    const run = line.filter((it) => (it.row - last.row) * right === (it.col - last.col) * down);
    const [from, to] = [run[0], run.at(-1)];
    return run.length < k
      ? ""
      : `<line x1="${from.col}" y1="${from.row}" x2="${to.col}" y2="${to.row}"/>`;
  });
  byId("line").setAttribute("viewBox", `-0.5 -0.5 ${cols} ${rows}`);
  byId("line").innerHTML = strokes.join("");
}

function drawMoves({ moves }) {
  const log = byId("moves");
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.replaceChildren(...moves.map(({ number, player, row, col }) =>
    element("li", "",
      element("span", "", number),
      element("b", player, player),
      element("span", "", `row ${row}, column ${col}`))));
  if (wasAtEnd) {
    log.scrollTop = log.scrollHeight;
  }
}
