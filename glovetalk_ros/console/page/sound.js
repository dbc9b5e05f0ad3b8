// The page as the loudspeaker: when it plays, and what it says about that.

import { mount, setText } from "./dom.js";
import { state, watch } from "./link.js";

const status = mount("page-sound", `<span id="sound-status"></span>`);
const toggle = mount("page-sound", `<button id="sound-here" type="button" class="quiet" hidden></button>`);
const beside = (name) => new URL(name, import.meta.url);

let wish = ""; // "touch" if only because nothing else could play, or the button's "on" or "off"
let context = null;
let loudspeaker = null;
let worker = null;
let problem = "";
let tripMs = NaN;
let bufferMs = NaN;

const asked = () => wish === "touch" || wish === "on";

/** Browsers start sound only inside a touch or a key press, so this is tried again at each. */
function arrange() {
  const sampleRate = asked() && state.sound?.sample_rate_hz;
  if (context && context.sampleRate !== sampleRate) {
    context.close();
    context = loudspeaker = null;
  }
  if (sampleRate && !context) open(sampleRate).catch(fail);
  if (context && context.state !== "running") context.resume().catch(() => {});
  follow();
}

async function open(sampleRate) {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone's switch mutes it
  // For "interactive", Chromium on Linux takes longer blocks, which the buffer must then cover too.
  const made = (context = new AudioContext({ sampleRate, latencyHint: 0 }));
  made.onstatechange = follow;
  await made.audioWorklet.addModule(beside("sound_worklet.js"));
  if (made !== context) return;
  loudspeaker = new AudioWorkletNode(made, "loudspeaker", { numberOfInputs: 0, outputChannelCount: [1] });
  loudspeaker.port.onmessage = ({ data }) => {
    ({ bufferMs } = data);
    status.dataset.gaps = data.gaps;
    show();
  };
  loudspeaker.connect(made.destination);
  follow();
}

function fail(error) {
  [wish, problem] = ["off", `This browser cannot play the sound: ${error.message ?? "a file did not load"}`];
  arrange();
}

/** Take the samples only while they are really played, since the console counts on that. */
function follow() {
  const plays = loudspeaker && context.state === "running";
  if (plays && !worker) {
    const { port1, port2 } = new MessageChannel();
    worker = new Worker(beside("sound_worker.js"));
    worker.onmessage = ({ data }) => (tripMs = data);
    worker.onerror = fail;
    worker.postMessage(port1, [port1]);
    loudspeaker.port.postMessage(port2, [port2]);
  } else if (!plays && worker) {
    worker.terminate();
    [worker, tripMs, bufferMs] = [null, NaN, NaN];
  }
  show();
}

function describe() {
  if (problem) return problem;
  if (worker) {
    const delayMs = tripMs + bufferMs + 1000 * (context.baseLatency + (context.outputLatency ?? 0));
    return state.connected && delayMs >= 0 ? `Sound delay ${Math.round(delayMs)} ms` : "Waiting for sound";
  }
  if (!asked() && !state.sound?.in_page) return "";
  if (!asked() && state.sound.pages) return "Sound is in another page";
  return wish === "off" ? "Sound is off" : "Touch the page for sound";
}

function show() {
  setText(status, describe());
  setText(toggle, asked() ? "Turn sound off" : "Play sound here");
  status.classList.toggle("wanting", status.textContent.startsWith("Touch"));
  toggle.hidden = !state.sound;
}

function touch(event) {
  if (event.target === toggle) return;
  if (!wish && state.sound?.in_page && !state.sound.pages) wish = "touch";
  if (asked()) arrange();
}

for (const kind of ["keydown", "pointerdown", "pointerup", "click"]) addEventListener(kind, touch, true);

toggle.onclick = () => {
  [wish, problem] = [asked() ? "off" : "on", ""];
  arrange();
};

watch("sound", ({ in_page }) => {
  if (wish === "touch" && !in_page) wish = ""; // a sound device has come
  arrange();
});
