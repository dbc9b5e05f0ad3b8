// The status line, the Mute button and the nodes' health. Nothing is shown as well that is not known to be.

import { ask } from "./ask.js";
import { byId, element, sentence, setText } from "./dom.js";
import { NOT_CONNECTED, state, update, watch } from "./link.js";

const NOTICE_MS = 8000;
const PULSE_CHECK_MS = 500;
const MISSED_PULSES = 4;
const hasKeyboard = matchMedia("(hover: hover)").matches;
let notice = "";
let noticeTimer;
let [lastPulse, missed] = [undefined, 0];

function lost() {
  if (!state.connected) return NOT_CONNECTED;
  return missed >= MISSED_PULSES ? "Glove-Talk does not answer. Nothing will be heard." : "";
}

function alarm() {
  if (lost() || notice) return lost() || notice;
  if (!state.instrument) return "Waiting for the mapper to start.";
  if (state.muted) return `Muted. Press ${state.keys === "play" && hasKeyboard ? "0 or " : ""}Unmute to be heard again.`;
  if (state.live?.why_silent) return sentence(`no sound: ${state.live.why_silent}`);
  return state.live?.faders.volume === 0 ? "The Volume fader is all the way down." : "";
}

function hint() {
  if (state.lyrics?.syllables.length) return "Each key, tap or note sings the marked syllable.";
  if (!state.instrument?.slots.includes("tracker")) return "Open your hand and press the pedal to make a vowel.";
  if (!hasKeyboard) return state.tab === "speak" ? "Type a phrase, or press a saved one." : "Press the pad for a vowel, and a key for a consonant.";
  if (state.keys === "play") return "The keys play. Hold A for a vowel and S for a consonant; 1 to 9 say saved phrases.";
  return "The keys type. To play them, choose Play or press the pad.";
}

function showStatus() {
  const text = alarm();
  setText(byId("status"), text || hint());
  byId("status").classList.toggle("alarm", text !== "");
}

function showNotice(text) {
  notice = text && sentence(text);
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(showNotice, NOTICE_MS, "");
  showStatus();
}

function showHealth() {
  const parts = (state.health ?? []).map((part) => (lost() ? { ...part, level: "error", message: "not heard from" } : part));
  const lamp = ({ name, level, message }) => element("span", { className: `lamp ${level}`, title: message }, name);
  byId("lamps").replaceChildren(...parts.map(lamp));
  byId("health-list").replaceChildren(...parts.map((part) => element("li", {}, lamp(part), part.message)));
  byId("more").classList.toggle("unwell", parts.some(({ level }) => level !== "working"));
}

function showLink() {
  if (lost() && state.live) {
    const controls = state.instrument.controls.map(({ lowest }) => lowest);
    const hand = { ...state.live.hand, contacts: [], pedal: 0 };
    update({ live: { ...state.live, sound: "", ghost: null, controls, hand } });
  }
  byId("queue").hidden = Boolean(lost());
  showHealth();
  showStatus();
}

// A console that is frozen keeps its socket open, so it sends a pulse.
setInterval(() => {
  const wasLost = missed >= MISSED_PULSES;
  [lastPulse, missed] = [state.pulse, state.pulse === lastPulse ? missed + 1 : 0];
  if (wasLost !== missed >= MISSED_PULSES) showLink();
}, PULSE_CHECK_MS);

watch("notice", showNotice);
watch("connected", showLink);
watch("health", showHealth);
for (const section of ["live", "keys", "tab"]) watch(section, showStatus);

watch("muted", (muted) => {
  if (muted) showNotice("");
  byId("mute").classList.toggle("alarm", muted);
  setText(byId("mute-label"), muted ? "Unmute" : "Mute");
  showStatus();
});

byId("mute").onclick = () => ask("mute", { muted: !state.muted }, byId("mute"));
