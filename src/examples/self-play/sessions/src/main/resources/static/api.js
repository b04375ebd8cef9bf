// Talks to the services: plain calls, and the live feed of one session.

const RETRY_MILLIS = 1000;
const SILENCE_MILLIS = 20000; // A socket can die without closing, as when a phone changes network.
const SLOW_MILLIS = 4000; // For an answer, or for a move beyond its pause. No bot thinks nearly so long.

export const isOver = ({ status }) => status !== "CREATED" && status !== "IN_PROGRESS";
/** Rises with every change, which puts two snapshots of one session in order. */
export const progress = (it) => it.moves.length + (isOver(it) ? 2 : it.status === "CREATED" ? 0 : 1);
/** Whether a call got no answer from the service. It may have done its work even so. */
export const isOutage = ({ status }) => status === undefined || status > 500;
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

/** Calls back once the session service and its database answer, unless the signal aborts first. */
export async function whenBack(signal, onBack) {
  const isDown = await call("GET", sessionPath("health")).then(() => false, isOutage);
  if (signal.aborted) {
    return;
  }
  if (isDown) {
    later(() => whenBack(signal, onBack));
  } else {
    onBack();
  }
}

/**
 * Follows a session, over any number of sockets, until the signal aborts. Silence alone says nothing
 * of the engine: onSlow follows only a fresh snapshot in which a move is overdue.
 */
export function watch(id, signal, { onSnapshot, onSlow, onLost, onRefused }) {
  const query = new URLSearchParams({ sessionId: id });
  let socket, timer, latest, moveDueAt;

  const isNews = (snapshot) => !latest || progress(snapshot) > progress(latest);

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/sessions?${query}`);
    socket.onmessage = ({ data }) => {
      receive(JSON.parse(data));
      awaitMessage();
    };
    socket.onclose = () => ask({ wasSilent: false });
    awaitMessage();
  }

  function awaitMessage() {
    clearTimeout(timer);
    const untilDue = latest ? moveDueAt - Date.now() : 0;
    const wait = Math.min(Math.max(untilDue, SLOW_MILLIS), SILENCE_MILLIS);
    timer = setTimeout(() => signal.aborted || ask({ wasSilent: true }), wait);
  }

  function receive(snapshot) {
    if (isNews(snapshot)) {
      const { status, settings } = (latest = snapshot);
      moveDueAt = status === "IN_PROGRESS" ? Date.now() + settings.pauseMillis + SLOW_MILLIS : Infinity;
    }
    onSnapshot(snapshot);
    if (Date.now() >= moveDueAt && !signal.aborted) {
      onSlow?.();
    }
  }

  // A browser does not say why a socket failed or fell silent, so a plain request finds out.
  async function ask({ wasSilent }) {
    hangUp();
    timer = setTimeout(() => onLost?.(), SLOW_MILLIS);
    const answer = await call("GET", sessionPath(id)).catch((failure) => failure);
    clearTimeout(timer);
    if (signal.aborted) {
      return;
    }
    if (answer instanceof Error && answer.status < 500) {
      onRefused?.(answer);
      return;
    }
    timer = later(connect);
    if (answer instanceof Error) {
      latest = undefined; // A move that an outage held up is not the engine's delay.
      onLost?.();
      return;
    }
    const wasMissed = wasSilent && isNews(answer);
    receive(answer);
    if (wasMissed && !signal.aborted) {
      onLost?.();
    }
  }

  signal.onabort = hangUp;
  connect();
}
