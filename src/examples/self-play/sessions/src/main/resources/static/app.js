// Starts, stops and follows sessions. The id is kept in the address, which survives a reload.

import { call, isOver, later, progress, sessionPath, watch } from "./api.js";
import { isOwn, markOwn } from "./own.js";
import {
  botLabel, byId, draw, drawEvaluation, drawNoGame, isDecided, show, showFailure,
} from "./view.js";

const SLOW_MILLIS = 4000; // Beyond the pause. No bot thinks for nearly so long.

const form = byId("setup");
let following = new AbortController();
let shown; // The latest snapshot of the session in the address.
let slowTimer, slowAt;
let isEvaluating = false;

// A button that is really disabled would lose the keyboard's focus.
const enable = (button, isEnabled) => button.setAttribute("aria-disabled", !isEnabled);
const choices = () => Object.fromEntries(new FormData(form));
const idInAddress = () => location.hash.slice(1);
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

// Snapshots come from the socket and as answers to calls, so one can be late.
function showSnapshot(snapshot) {
  const isFirst = shown === undefined;
  const advance = isFirst ? 1 : progress(snapshot) - progress(shown);
  if (snapshot.sessionId !== idInAddress() || advance < 0) {
    return;
  }
  if (advance > 0) {
    slowAt = Date.now() + snapshot.settings.pauseMillis + SLOW_MILLIS; // A reconnect is no news.
  }
  shown = snapshot;
  draw(snapshot);
  show("notice", snapshot.error);
  enable(byId("stop"), isLive());
  if (isFirst) {
    byId("game").scrollIntoView({ block: "nearest" }); // Only now does it have its full height.
  }
  if (!isLive()) {
    following.abort();
  }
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
  if (isEvaluating || !shown || isDecided(shown)) {
    return;
  }
  const asked = shown;
  isEvaluating = true;
  const evaluation = await call("GET", `${sessionPath(asked.sessionId)}/evaluation`).catch(() => {});
  isEvaluating = false;
  if (shown?.sessionId === asked.sessionId && !isDecided(shown)) {
    drawEvaluation(evaluation);
  }
  if (shown !== asked) {
    evaluate();
  }
}

function leaveGame(status) {
  following.abort();
  shown = undefined;
  clearTimeout(slowTimer);
  enable(byId("stop"), false);
  show("notice", "");
  drawNoGame(status);
}

function followAddress() {
  leaveGame("Loading…");
  if (!location.hash) {
    drawEmptyBoard();
    return;
  }
  following = new AbortController();
  watch(idInAddress(), following.signal, {
    onSnapshot: showSnapshot,
    onLost: () => {
      clearTimeout(slowTimer);
      show("notice", "The connection was lost. Reconnecting…");
    },
    onRefused: (failure) => {
      leaveGame(failure.status === 401 ? "Signed out" : "No game to show");
      showFailure("notice", failure);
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
  await work().catch((failure) => showFailure("failure", failure, complaint));
  enable(button, button === byId("start") || isLive());
}

form.onsubmit = (event) => {
  event.preventDefault();
  attempt(byId("start"), "The game did not start.", async () => {
    const { sessionId } = await call("POST", "/sessions", chosenSettings());
    markOwn(sessionId);
    const begun = await call("POST", `${sessionPath(sessionId)}/simulate`);
    if (isOwn(idInAddress())) {
      stop(idInAddress()).catch(() => {}); // At worst it plays to its end.
    }
    history.pushState(choices(), "", `#${sessionId}`);
    followAddress();
    showSnapshot(begun);
  });
};

byId("stop").onclick = () =>
  attempt(byId("stop"), "The game did not stop.", () => stop(shown.sessionId).then(showSnapshot));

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
  } catch (failure) {
    showFailure("notice", failure);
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
