// Takes the blocks from the console straight to the audio thread, so a busy page makes no gap.

const RECEIPT_EVERY_MS = 100;
const RETRY_AFTER_MS = 1000;
const LOST_AFTER_MS = 3000;
let loudspeaker;
let socket;
let heardMs = -Infinity;
let end = 0;
let tripsMs = [];

function connect() {
  socket?.close();
  socket = new WebSocket(new URL("../sound", location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  heardMs = performance.now();
  socket.onmessage = ({ data }) => {
    heardMs = performance.now();
    if (typeof data === "string") return noteTrip(heardMs - Number(data));
    end = new Float64Array(data, 0, 1)[0] + new Uint32Array(data, 12, 1)[0];
    loudspeaker.postMessage(data, [data]);
  };
}

// The buffer's delay counts from the quickest block, so the quickest trip completes it.
function noteTrip(tripMs) {
  if (tripsMs.push(tripMs) < 5) return;
  postMessage(Math.min(...tripsMs));
  tripsMs = [];
}

function keepUp() {
  const patienceMs = socket.readyState === WebSocket.CLOSED ? RETRY_AFTER_MS : LOST_AFTER_MS;
  if (performance.now() - heardMs > patienceMs) connect();
  else if (socket.readyState === WebSocket.OPEN) socket.send(Float64Array.of(performance.now(), end));
}

onmessage = ({ data: port }) => {
  loudspeaker = port;
  if (socket) return;
  connect();
  setInterval(keepUp, RECEIPT_EVERY_MS);
};
