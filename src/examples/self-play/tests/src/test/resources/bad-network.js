// Runs in the page, and spoils its calls and sockets as the fields of "network" say.

window.network = {
  lostRequests: null, // Each of these three is a pattern of paths.
  lostAnswers: null,
  heldAnswers: null,
  areSocketsSilent: false,
  failHeldAnswers: [],
  requests: [],
  messages: [], // All that the page has shown in red.
};

const send = fetch;
window.fetch = async (path, how) => {
  network.requests.push(path);
  if (network.lostRequests?.test(path)) {
    throw new TypeError("Failed to fetch");
  }
  const answer = await send(path, how);
  if (network.lostAnswers?.test(path)) {
    throw new TypeError("Failed to fetch");
  }
  return network.heldAnswers?.test(path)
    ? new Promise((resolve, reject) => network.failHeldAnswers.push(reject))
    : answer;
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    for (const type of ["message", "close"]) {
      this.addEventListener(type, (event) => network.areSocketsSilent && event.stopImmediatePropagation());
    }
  }
};

for (const alert of document.querySelectorAll("[role=alert]")) {
  new MutationObserver(() => alert.textContent && network.messages.push(alert.textContent))
    .observe(alert, { childList: true });
}
