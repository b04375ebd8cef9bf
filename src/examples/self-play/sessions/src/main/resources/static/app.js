// Starts, stops and follows sessions. The id is kept in the address, which survives a reload.

import { call, isOver, later, sessionPath, watch } from "./api.js";
import { botLabel, byId, draw, drawEvaluation, drawNoGame, show } from "./view.js";

const SLOW_MILLIS = 4000; // Beyond the pause. No bot thinks for nearly so long.

const form = byId("setup");
let following = new AbortController();
let shown; // The latest snapshot of the session in the address.
let slowTimer, slowAt;
let isEvaluating = false;

// A button that is really disabled would lose the keyboard's focus.
const enable = (button, isEnabled) => button.setAttribute("aria-disabled", !isEnabled);
const choices = () => Object.fromEntries(new FormData(form));
const isLive = () => shown !== undefined && !isOver(shown);
const stop = (id) => call("POST", `${sessionPath(id)}/stop`);

function chosenSettings() {
  const { size, botX, botO, pauseMillis } = choices();
  const [rows, cols, k, rules = "K_IN_A_ROW"] = size.split(",");
  return { rows: +rows, cols: +cols, k: +k, rules, botX, botO, pauseMillis: +pauseMillis };
}

function drawEmptyBoard() {
  const settings = chosenSettings();
  const board = Array(settings.rows).fill(".".repeat(settings.cols));
  draw({ status: "CREATED", board, moves: [], line: [], settings });
}

function showSnapshot(snapshot) {
  if (snapshot.status !== shown?.status || snapshot.moves.length !== shown.moves.length) {
    slowAt = Date.now() + snapshot.settings.pauseMillis + SLOW_MILLIS; // A reconnect is no news.
  }
  shown = snapshot;
  draw(snapshot);
  show("notice", snapshot.error);
  enable(byId("stop"), isLive());
  evaluate();
  clearTimeout(slowTimer);
  if (snapshot.status === "IN_PROGRESS") {
    slowTimer = setTimeout(
      () => show("notice", "The engine is slow or busy. Waiting for the next move…"),
      slowAt - Date.now());
  }
}

// One request at a time, so a fast game skips positions instead of queueing them.
async function evaluate() {
  if (isEvaluating || !shown) {
    return;
  }
  const asked = shown;
  isEvaluating = true;
  const evaluation = await call("GET", `${sessionPath(asked.sessionId)}/evaluation`).catch(() => {});
  isEvaluating = false;
  if (shown?.sessionId === asked.sessionId) {
    drawEvaluation(evaluation);
  }
  if (shown !== asked) {
    evaluate();
  }
}

function followAddress() {
  following.abort();
  following = new AbortController();
  shown = undefined;
  clearTimeout(slowTimer);
  enable(byId("stop"), false);
  show("notice", "");
  drawEvaluation(undefined);
  if (!location.hash) {
    drawEmptyBoard();
    return;
  }
  drawNoGame("Loading…");
  const interrupt = (text) => {
    clearTimeout(slowTimer);
    show("notice", text);
  };
  watch(location.hash.slice(1), following.signal, {
    onSnapshot: showSnapshot,
    onLost: () => interrupt("The connection was lost. Reconnecting…"),
    onRefused: (cause) => {
      drawNoGame("No game to show");
      interrupt(cause);
    },
  });
}

/** Does a button's work, once at a time. A failure stays on show until the next try. */
async function attempt(button, complaint, work) {
  if (button.getAttribute("aria-disabled") === "true") {
    return;
  }
  enable(button, false);
  show("failure", "");
  await work().catch(({ message }) => show("failure", `${complaint} ${message}`));
  enable(button, button === byId("start") || isLive());
}

form.onsubmit = (event) => {
  event.preventDefault();
  attempt(byId("start"), "The game did not start.", async () => {
    const { sessionId } = await call("POST", "/sessions", chosenSettings());
    if (location.hash && (!shown || isLive())) {
      await stop(location.hash.slice(1)).catch(() => {}); // The link may lead nowhere.
    }
    await call("POST", `${sessionPath(sessionId)}/simulate`);
    location.hash = sessionId;
    remember();
    byId("game").scrollIntoView({ block: "nearest" });
  });
};

byId("stop").onclick = () =>
  attempt(byId("stop"), "The game did not stop.", () => stop(shown.sessionId));

function remember() {
  history.replaceState(choices(), ""); // For a reload.
  if (!location.hash) {
    drawEmptyBoard();
  }
}

async function load() {
  try {
    const bots = await call("GET", "/bots");
    for (const select of [form.elements.botX, form.elements.botO]) {
      select.append(...bots.map((name) => new Option(botLabel(name), name)));
    }
  } catch ({ message }) {
    show("notice", message);
    later(load);
    return;
  }
  const remembered = { botX: "MINIMAX", ...history.state };
  Object.entries(remembered).forEach(([name, value]) => (form.elements[name].value = value));
  form.onchange = remember;
  enable(byId("start"), true);
  window.onhashchange = followAddress;
  followAddress();
}

load();
