// Talks to the services: plain calls, and the live feed of one session.

const RETRY_MILLIS = 1000;
const SILENCE_MILLIS = 20000; // A socket can die without closing, as when a phone changes network.

export const isOver = ({ status }) => status !== "CREATED" && status !== "IN_PROGRESS";
/** Rises with every change, which puts two snapshots of one session in order. */
export const progress = (it) => it.moves.length + (isOver(it) ? 2 : it.status === "CREATED" ? 0 : 1);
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
    const message =
      response.status === 401 ? "You are no longer signed in."
      : response.status > 500 ? "A service is down. Try again soon."
      : answer.detail;
    throw Object.assign(new Error(message), { status: response.status });
  }
  return answer;
}

export const sessionPath = (id) => `/sessions/${encodeURIComponent(id)}`;

/** Follows a session, over any number of sockets, until the signal aborts. */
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
    timer = setTimeout(ask, SILENCE_MILLIS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/sessions?${query}`);
    socket.onmessage = receive;
    socket.onclose = ask;
  }

  function receive({ data }) {
    clearTimeout(timer);
    timer = setTimeout(ask, SILENCE_MILLIS);
    onSnapshot(JSON.parse(data));
  }

  // A browser does not say why a socket failed, so a plain request finds out.
  async function ask() {
    hangUp();
    const answer = await call("GET", sessionPath(id)).catch((failure) => failure);
    if (signal.aborted) {
      return;
    }
    if (answer instanceof Error && answer.status < 500) {
      onRefused(answer);
    } else {
      timer = later(connect);
      (answer instanceof Error ? onLost : onSnapshot)(answer);
    }
  }

  signal.onabort = hangUp;
  connect();
}
