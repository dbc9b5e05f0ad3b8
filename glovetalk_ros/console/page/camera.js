// The camera: sends small pictures to the console, and draws what was tracked over the preview.

import { complain } from "./ask.js";
import { byId, colour, mount, paint, sentence, setText } from "./dom.js";
import { NOT_CONNECTED, watch } from "./link.js";

const LONG_SIDE_PX = 640;
const JPEG_QUALITY = 0.8;
const MOST_IN_FLIGHT = 2; // one travels while the other is read
const FINGERS = [[0, 1, 2, 3, 4], [0, 5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [0, 17, 18, 19, 20], [5, 9, 13, 17]];

const panel = mount("play", `<div id="camera" class="stack">
  <div class="row">
    <button id="camera-switch" type="button" aria-pressed="false">Camera</button>
    <label class="chip"><input id="camera-left" type="checkbox">Left-handed</label>
  </div>
  <div id="camera-view" hidden>
    <video muted playsinline aria-hidden="true"></video>
    <canvas role="img" aria-label="Your hands, as they are tracked"></canvas>
  </div>
  <p id="camera-status" class="hint" role="status" hidden></p>
</div>`);
const video = panel.querySelector("video");
const still = document.createElement("canvas");
let run;
let tracked = {};

const redraw = paint(panel.querySelector("canvas"), (context, width, height) => {
  Object.assign(context, { lineWidth: 1, lineJoin: "round", font: "10px sans-serif", strokeStyle: "#fff", fillStyle: "#fff" });
  Object.assign(context, { shadowColor: "#000", shadowBlur: 2 });
  for (const { name, box: [left, top, across, down] } of tracked.guides ?? []) {
    context.strokeRect(left * width, top * height, across * width, down * height);
    context.fillText(name, left * width + 2, top * height + 10);
  }
  Object.assign(context, { lineWidth: 2, strokeStyle: colour("vowel") });
  context.beginPath();
  for (const points of tracked.hands ?? []) {
    for (const finger of FINGERS) {
      finger.forEach((joint, step) => context[step ? "lineTo" : "moveTo"](points[joint][0] * width, points[joint][1] * height));
    }
  }
  context.stroke();
});

function show(answer) {
  tracked = answer;
  byId("camera-switch").ariaPressed = Boolean(run);
  byId("camera-view").hidden = byId("camera-status").hidden = !run;
  byId("camera-left").parentElement.hidden = Boolean(run);
  setText(byId("camera-status"), sentence(answer.status || "Tracking"));
  redraw();
}

async function start() {
  if (!isSecureContext) return complain("a camera needs a secure page: open the paired https address");
  const name = crypto.randomUUID();
  const own = (run = { name, hand: byId("camera-left").checked ? "left" : "right", sent: 0, inFlight: 0 });
  show({ status: "Starting the camera" });
  try {
    const wanted = { facingMode: "user", width: LONG_SIDE_PX, frameRate: 30 };
    own.stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    if (run !== own) return release(own);
    own.stream.getVideoTracks()[0].onended = () => stop("the camera was unplugged, or taken away");
    video.srcObject = own.stream;
    await video.play();
    takePictures(own);
  } catch (error) {
    if (run === own) stop(`the browser gave no camera: ${error.message}`);
  }
}

function takePictures(own) {
  video.requestVideoFrameCallback(() => {
    if (run !== own) return;
    takePictures(own);
    if (own.inFlight < MOST_IN_FLIGHT && !document.hidden) sendPicture(own);
  });
}

async function sendPicture(own) {
  const scale = Math.min(1, LONG_SIDE_PX / Math.max(video.videoWidth, video.videoHeight));
  Object.assign(still, { width: video.videoWidth * scale, height: video.videoHeight * scale });
  still.getContext("2d").drawImage(video, 0, 0, still.width, still.height);
  const query = new URLSearchParams({ name: own.name, hand: own.hand, number: own.sent++ });
  own.inFlight++;
  const body = await new Promise((resolve) => still.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  const answer = await fetch(`camera?${query}`, { method: "POST", body })
    .then((reply) => reply.json())
    .catch(() => ({ error: NOT_CONNECTED }));
  own.inFlight--;
  if (run !== own) release(own);
  else if (answer.error) stop(answer.error);
  else if (answer.hands) show(answer);
}

function release({ stream, name }) {
  for (const track of stream?.getTracks() ?? []) track.stop();
  fetch(`camera?name=${name}`, { method: "DELETE", keepalive: true }).catch(() => {});
}

function stop(problem) {
  if (run) release(run);
  run = video.srcObject = null;
  show({});
  if (problem) complain(problem, byId("camera-switch"));
}

byId("camera-switch").onclick = () => (run ? stop() : start());
addEventListener("pagehide", () => stop());
watch("instrument", ({ slots }) => (panel.hidden = !slots.length));
