// Draws a snapshot. Each holds the whole game, so drawing needs no memory of the one before.

export const botLabel = (name) => name.charAt(0) + name.slice(1).toLowerCase();

const SHAPES = {
  ".": "",
  X: '<svg viewBox="0 0 10 10"><path d="M2.8 2.8l4.4 4.4m0-4.4L2.8 7.2"/></svg>',
  O: '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="2.4"/></svg>',
};

export const isDecided = ({ status }) => status === "WIN" || status === "DRAW";
export const byId = (id) => document.getElementById(id);

// As in the library's notation: a1 is the bottom left.
const fileName = (col) => String.fromCharCode(97 + col);
const cellName = ({ row, col }, rows) => fileName(col) + (rows - row);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function show(id, text) {
  byId(id).textContent = text ?? "";
  byId(id).hidden = !text;
}

/** Shows why a call failed and, if a sign-in would help, a link to it. */
export function showFailure(id, { message, status }, complaint = "") {
  show(id, `${complaint} ${message}`.trim());
  if (status === 401) {
    const link = Object.assign(element("a", "", "Sign in again"), { href: location.href });
    link.onclick = (event) => {
      event.preventDefault(); // A link to this very address would not load it anew.
      location.reload();
    };
    byId(id).append(" ", link);
  }
}

export function drawNoGame(status) {
  Object.assign(byId("status"), { textContent: status, className: "" });
  byId("detail").textContent = "";
  byId("frame").hidden = true;
  byId("moves").replaceChildren();
  drawEvaluation(undefined);
}

/** Without an evaluation the bar is hidden, but keeps its place. */
export function drawEvaluation(evaluation) {
  const { moves, score = 0.5, proved } = evaluation ?? {};
  const leader = score < 0.5 ? "O" : "X";
  const percent = Math.min(99, Math.round(100 * Math.max(score, 1 - score)));
  const verdict = proved
    ? `${score === 0.5 ? "A draw" : `${leader} wins`} with best play`
    : (percent === 50 ? "Even" : `${leader} leads, ${percent}%`);
  // The board can be ahead, and one move can overturn a proof.
  drawBar(score, `${moves ? `After move ${moves}` : "At the start"}: ${verdict}`);
  byId("evaluation").classList.toggle("known", evaluation !== undefined);
}

function drawResult({ winner }) {
  drawBar({ X: 1, O: 0 }[winner] ?? 0.5, winner ? `${winner} has won` : "Nobody has won");
}

function drawBar(score, verdict) {
  byId("evaluation").classList.add("known");
  byId("verdict").textContent = verdict;
  byId("bar").setAttribute("aria-valuenow", score);
  byId("bar").setAttribute("aria-valuetext", verdict);
  byId("bar").style.setProperty("--score", score);
}

export function draw(snapshot) {
  drawStatus(snapshot);
  drawLabels(snapshot);
  drawBoard(snapshot);
  drawLine(snapshot);
  drawMoves(snapshot);
  if (isDecided(snapshot)) {
    drawResult(snapshot);
  }
}

function drawStatus({ status, turn, winner, settings }) {
  byId("status").textContent = {
    CREATED: "Ready to play",
    IN_PROGRESS: `${turn} to move`,
    WIN: `${winner} wins`,
    DRAW: "Draw",
    ERROR: "The game broke off",
    STOPPED: "Stopped",
  }[status];
  byId("status").className = winner ?? "";
  const game = {
    K_IN_A_ROW: `${settings.k} in a row`,
    CONNECT_FOUR: settings.k === 4 ? "Connect Four" : `Connect ${settings.k}`,
    RENJU: "renju",
  }[settings.rules];
  byId("detail").textContent =
    `${botLabel(settings.botX)} (X) vs ${botLabel(settings.botO)} (O), ${game}`;
}

function drawLabels({ settings: { rows, cols } }) {
  byId("ranks").replaceChildren(...times(rows, (row) => element("span", "", rows - row)));
  byId("files").replaceChildren(...times(cols, (col) => element("span", "", fileName(col))));
}

function drawBoard({ board, moves, line, settings: { rows, cols, rules } }) {
  const cells = byId("board").children;
  if (cells.length !== rows * cols) {
    byId("board").replaceChildren(...times(rows * cols, () => element("div", "")));
  }
  Object.assign(byId("frame"), { hidden: false, className: rules });
  byId("frame").style.cssText = `--rows: ${rows}; --cols: ${cols}`;
  [...board.join("")].forEach((mark, index) => {
    const [cell, row, col] = [cells[index], Math.floor(index / cols), index % cols];
    const isHere = (other) => other.row === row && other.col === col;
    if (cell.dataset.mark !== mark) { // Only a new mark is animated.
      cell.dataset.mark = mark;
      cell.style.setProperty("--row", row);
      cell.innerHTML = SHAPES[mark];
    }
    cell.className = mark === "." ? "cell" : `cell ${mark}`;
    cell.classList.toggle("last", moves.slice(-1).some(isHere));
    cell.classList.toggle("won", line.some(isHere));
    cell.setAttribute("role", "img");
    cell.setAttribute("aria-label", `${cellName({ row, col }, rows)}: ${mark === "." ? "empty" : mark}`);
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

function drawMoves({ moves, settings: { rows } }) {
  const log = byId("moves");
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.replaceChildren(...moves.map(({ number, player, row, col }) =>
    element("li", "",
      element("span", "", number),
      element("b", player, player),
      element("span", "", cellName({ row, col }, rows)))));
  if (wasAtEnd) {
    log.scrollTop = log.scrollHeight;
  }
}
