// Talks to the services: plain calls, and the live feed of one session.

const RETRY_MILLIS = 1000;
const SILENCE_MILLIS = 20000; // A socket can die without closing, as when a phone changes network.

export const isOver = ({ status }) => status !== "CREATED" && status !== "IN_PROGRESS";
export const later = (action) => setTimeout(action, RETRY_MILLIS);

/** Fails with a message that is fit to show and, if the server answered, its status. */
export async function call(method, path, body) {
  let response, answer;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(40000),
    });
    answer = await response.json();
  } catch {
    throw new Error("The server is out of reach.");
  }
  if (!response.ok) {
    const message = response.status > 500 ? "A service is down. Try again soon." : answer.detail;
    throw Object.assign(new Error(message), { status: response.status });
  }
  return answer;
}

export const sessionPath = (id) => `/sessions/${encodeURIComponent(id)}`;

/** Follows a session to its end, over any number of sockets, or until the signal aborts. */
export function watch(id, signal, { onSnapshot, onLost, onRefused }) {
  const query = new URLSearchParams({ sessionId: id });
  let socket, timer;

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  function connect() {
    hangUp();
    timer = setTimeout(connect, SILENCE_MILLIS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/sessions?${query}`);
    socket.onmessage = receive;
    socket.onclose = askWhy;
  }

  function receive({ data }) {
    const snapshot = JSON.parse(data);
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE_MILLIS);
    if (isOver(snapshot)) {
      hangUp();
    }
    onSnapshot(snapshot);
  }

  // A browser does not say why a socket was refused, so a plain request finds out.
  async function askWhy() {
    hangUp();
    const failure = await call("GET", sessionPath(id)).catch((it) => it);
    if (signal.aborted) {
      return;
    }
    if (failure instanceof Error && failure.status < 500) {
      onRefused(failure.message);
    } else {
      onLost();
      timer = later(connect);
    }
  }

  signal.onabort = hangUp;
  connect();
}
