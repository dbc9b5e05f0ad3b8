// The WebSocket: sends actions, and keeps the newest of each section that the server shows.

const RETRY_MS = 500;
const watchers = new Map();
const unseen = new Set();
let socket;

export const state = {};

export function send(action, fields = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: action, ...fields }));
}

/** Call back at the next paint after a section changes. A slow tab skips to the newest. */
export function watch(section, callback) {
  watchers.set(section, [...(watchers.get(section) ?? []), callback]);
}

export function update(sections) {
  if (!unseen.size) requestAnimationFrame(showNews);
  Object.assign(state, sections);
  for (const section in sections) unseen.add(section);
}

function showNews() {
  // Everything else is drawn on what the instrument lays out.
  const sections = [...unseen].sort((a, b) => (b === "instrument") - (a === "instrument"));
  unseen.clear();
  for (const section of sections) {
    for (const callback of watchers.get(section) ?? []) callback(state[section]);
  }
}

export function connect() {
  socket = new WebSocket(new URL("ws", location.href.replace(/^http/, "ws")));
  socket.onopen = () => update({ connected: true });
  socket.onmessage = (event) => update(JSON.parse(event.data));
  socket.onclose = () => {
    update({ connected: false });
    setTimeout(connect, RETRY_MS);
  };
}
