// Starts, stops and follows sessions. The id is kept in the address, which survives a reload.

import { call, isOutage, isOver, later, progress, sessionPath, watch, whenBack } from "./api.js";
import { isOwn, markOwn } from "./own.js";
import {
  botLabel, byId, draw, drawEvaluation, drawNoGame, isDecided, show, showFailure,
} from "./view.js";

const READING_MILLIS = 4000; // How long a failure stays on show, however brief the outage.
const DOUBT_MILLIS = 2500; // For a start with no answer to show on the feed, before it is reported.

const form = byId("setup");
let following = new AbortController();
let complaining = new AbortController();
let shown; // The latest snapshot of the session in the address.
let starting; // The id and the controller of a session that was told to begin, and is not yet shown.
let isEvaluating = false;

// A button that is really disabled would lose the keyboard's focus.
const enable = (button, isEnabled) => button.setAttribute("aria-disabled", !isEnabled);
const choices = () => Object.fromEntries(new FormData(form));
const idInAddress = () => location.hash.slice(1);
const isLive = () => shown !== undefined && !isOver(shown);
const stop = (id) => call("POST", `${sessionPath(id)}/stop`);
const discard = (id) => stop(id).catch(() => {}); // At worst it plays to its end.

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
  shown = snapshot;
  draw(snapshot);
  show("notice", snapshot.error);
  enable(byId("stop"), isLive());
  if (isFirst) {
    byId("game").scrollIntoView({ block: "nearest" }); // Only now does it have its full height.
  }
  if (!isLive()) {
    following.abort();
    clearFailure();
  }
  evaluate();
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
  clearFailure();
  enable(byId("stop"), false);
  show("notice", "");
  drawNoGame(status);
}

function followAddress() {
  endStart();
  leaveGame("Loading…");
  if (!location.hash) {
    drawEmptyBoard();
    return;
  }
  following = new AbortController();
  watch(idInAddress(), following.signal, {
    onSnapshot: showSnapshot,
    onSlow: () => show("notice", "The engine is slow or busy. Waiting for the next move…"),
    onLost: () => show("notice", "The connection was lost. Reconnecting…"),
    onRefused: (failure) => {
      leaveGame(failure.status === 401 ? "Signed out" : "No game to show");
      showFailure("notice", failure);
    },
  });
}

function clearFailure() {
  complaining.abort();
  show("failure", "");
}

/** The message stays until the next try, the end of the game on show, or the end of its outage. */
function complain(complaint, failure) {
  complaining.abort();
  const { signal } = (complaining = new AbortController());
  showFailure("failure", failure, complaint);
  if (isOutage(failure)) {
    setTimeout(() => whenBack(signal, clearFailure), READING_MILLIS);
  }
}

/** Does a button's work, once at a time. */
async function attempt(button, work) {
  if (button.getAttribute("aria-disabled") === "true") {
    return;
  }
  enable(button, false);
  clearFailure();
  await work();
  enable(button, button === byId("start") || isLive());
}

/** Stops waiting for a session to begin. Unless it is on show, it must not play on unseen. */
function endStart() {
  if (starting && starting.id !== idInAddress()) {
    discard(starting.id);
  }
  starting?.controller.abort();
  starting = undefined;
}

function showNewGame(snapshot) {
  if (isOwn(idInAddress())) {
    discard(idInAddress());
  }
  history.pushState(choices(), "", `#${snapshot.sessionId}`);
  followAddress();
  showSnapshot(snapshot);
}

/** Tells a session to begin. If the answer is late or lost, its feed shows whether it has. */
async function begin(id) {
  endStart();
  markOwn(id);
  starting = { id, controller: new AbortController() };
  const { signal } = starting.controller;
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const showIfBegun = (snapshot) => {
    if (!signal.aborted && snapshot.status !== "CREATED") {
      showNewGame(snapshot);
    }
  };
  later(() => signal.aborted || watch(id, signal, { onSnapshot: showIfBegun }));
  try {
    await Promise.race([ended, call("POST", `${sessionPath(id)}/simulate`).then(showIfBegun)]);
  } catch (failure) {
    if (!isOutage(failure)) {
      endStart();
      throw failure;
    }
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, DOUBT_MILLIS))]);
    if (!signal.aborted) {
      complain("The game may not have started.", failure);
    }
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  attempt(byId("start"), () =>
    call("POST", "/sessions", chosenSettings())
      .then(({ sessionId }) => begin(sessionId))
      .catch((failure) => complain("The game did not start.", failure)));
};

byId("stop").onclick = () =>
  attempt(byId("stop"), () => {
    const { sessionId } = shown;
    return stop(sessionId).then(showSnapshot, (failure) => {
      if (isLive() && shown.sessionId === sessionId) { // Or else the feed has shown its end.
        complain(isOutage(failure) ? "The game may not have stopped." : "The game did not stop.", failure);
      }
    });
  });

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
