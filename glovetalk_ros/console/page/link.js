// The WebSocket: sends actions, and keeps the newest of each section that the server shows.

const RETRY_MS = 500;
const watchers = new Map();
const unseen = new Set();
const asked = new Map();
let socket;
let askCount = 0;

export const NOT_CONNECTED = "Not connected. Is Glove-Talk still running?";
export const state = {};

export function send(action, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ do: action, pulse: state.pulse, ...fields }));
  return true;
}

/** Send an action, and resolve with its reply: `{ result }` or `{ error }`. */
export function request(action, fields) {
  return new Promise((resolve) => {
    const ask = ++askCount;
    if (send(action, { ask, ...fields })) asked.set(`reply ${ask}`, resolve);
    else resolve({ error: NOT_CONNECTED });
  });
}

function receive(sections) {
  for (const [section, resolve] of asked) {
    if (!sections[section]) continue;
    resolve(sections[section]);
    asked.delete(section);
    delete sections[section];
  }
  update(sections);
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
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    update({ connected: false, pulse: undefined });
    for (const resolve of asked.values()) resolve({ error: NOT_CONNECTED });
    asked.clear();
    setTimeout(connect, RETRY_MS);
  };
}
