// Starts sessions and follows one. Its id is kept in the address, which survives a reload.

import { botLabel, draw, notify } from "./view.js";

const RETRY_MILLIS = 1000;
const SILENCE_MILLIS = 20000; // A socket can die without closing, as when a phone changes network.

const form = document.getElementById("setup");
let stopWatching = () => {};

async function call(method, path, body) {
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(40000),
  });
  const answer = await response.json();
  if (!response.ok) {
    throw Object.assign(new Error(answer.detail), { status: response.status });
  }
  return answer;
}

function chosenSettings() {
  const { size, botX, botO, pauseMillis } = Object.fromEntries(new FormData(form));
  const [rows, cols, k] = size.split(",").map(Number);
  return { rows, cols, k, botX, botO, pauseMillis: Number(pauseMillis) };
}

function showSettings({ rows, cols, k, ...others }) {
  for (const [name, value] of Object.entries({ size: [rows, cols, k], ...others })) {
    const option = [...form.elements[name].options].find((it) => it.value === String(value));
    if (option) { // A session made through the API may have settings that the form lacks.
      option.selected = true;
    }
  }
}

function drawEmptyBoard() {
  const settings = chosenSettings();
  const board = Array(settings.rows).fill(".".repeat(settings.cols));
  draw({ status: "CREATED", board, moves: [], line: [], settings });
}

function watch(id, isFirstTry) {
  const query = new URLSearchParams({ sessionId: id });
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/sessions?${query}`);
  let timer = setTimeout(reconnect, SILENCE_MILLIS);
  let isStopped = false;

  function hangUp() {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function reconnect() {
    hangUp();
    watch(id, isFirstTry);
  }

  stopWatching = () => {
    isStopped = true;
    hangUp();
  };

  socket.onmessage = ({ data }) => {
    const snapshot = JSON.parse(data);
    if (isFirstTry) {
      isFirstTry = false;
      showSettings(snapshot.settings);
    }
    draw(snapshot);
    clearTimeout(timer);
    timer = setTimeout(reconnect, SILENCE_MILLIS);
    if (["WIN", "DRAW", "ERROR"].includes(snapshot.status)) {
      stopWatching();
    }
  };

  // A browser does not say why a socket was refused, so a plain request finds out.
  socket.onclose = async () => {
    clearTimeout(timer);
    notify("The connection was lost. Reconnecting…");
    const failure = await call("GET", `/sessions/${encodeURIComponent(id)}`).catch((it) => it);
    if (isStopped) {
      return;
    }
    if (failure.status === 400 || failure.status === 404) {
      notify(failure.message);
    } else {
      timer = setTimeout(reconnect, RETRY_MILLIS);
    }
  };
}

function followAddress() {
  stopWatching();
  drawEmptyBoard();
  if (location.hash) {
    watch(location.hash.slice(1), true);
  }
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  try {
    const { sessionId } = await call("POST", "/sessions", chosenSettings());
    await call("POST", `/sessions/${sessionId}/simulate`);
    location.hash = sessionId;
    document.getElementById("game").scrollIntoView({ behavior: "smooth", block: "nearest" });
  } catch (failure) {
    notify(`The game did not start. ${failure.status ? failure.message : "The server is out of reach."}`);
  } finally {
    button.disabled = false;
  }
};

async function load() {
  try {
    const bots = await call("GET", "/bots");
    for (const select of [form.elements.botX, form.elements.botO]) {
      select.append(...bots.map((name) => new Option(botLabel(name), name)));
    }
  } catch {
    notify("The server is out of reach. Trying again…");
    setTimeout(load, RETRY_MILLIS);
    return;
  }
  form.elements.botX.value = "MINIMAX";
  form.querySelector("button").disabled = false;
  form.onchange = () => location.hash || drawEmptyBoard();
  window.onhashchange = followAddress;
  followAddress();
}

load();
