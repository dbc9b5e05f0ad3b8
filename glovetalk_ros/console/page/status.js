// The line under the pad, the mute button and the devices' health.

import { byId, element, setText } from "./dom.js";
import { send, state, watch } from "./link.js";

const NOTICE_MS = 6000;
const PLAY_HERE = "Press the pad to make a vowel. Hold a key for a consonant.";
const PLAY_ELSEWHERE = "Open your hand and press the pedal to make a vowel.";
let notice = "";
let noticeTimer;

function alarm() {
  if (!state.connected) return "Not connected. Is Glove-Talk still running?";
  if (notice) return notice;
  if (!state.instrument) return "Waiting for the mapper to start.";
  if (state.settings?.muted) return "Muted. Press 0 or Unmute to play again.";
  return state.live?.muted_reason ? `Muted: ${state.live.muted_reason}` : "";
}

function showStatus() {
  const text = alarm();
  const hint = state.instrument?.slots.includes("tracker") ? PLAY_HERE : PLAY_ELSEWHERE;
  // On a phone the lesson's own panel is out of sight while the player follows the ghost.
  setText(byId("status"), text || (state.live?.ghost && state.practice.status) || hint);
  byId("status").classList.toggle("alarm", text !== "");
}

function showNotice(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(showNotice, NOTICE_MS, "");
  showStatus();
}

watch("notice", showNotice);
watch("connected", showStatus);
watch("live", showStatus);

watch("settings", ({ muted }) => {
  if (muted) showNotice("");
  byId("mute").classList.toggle("on", muted);
  setText(byId("mute-label"), muted ? "Unmute" : "Mute");
  setText(byId("mute-key"), muted ? "0" : "Esc");
  showStatus();
});

byId("mute").onclick = () => send("mute", { muted: !state.settings?.muted });

watch("health", (parts) => {
  const lamp = ({ name, level }) => element("span", { className: `lamp ${level}` }, name);
  byId("lamps").replaceChildren(...parts.map(lamp));
  byId("health-list").replaceChildren(...parts.map((part) => element("li", {}, lamp(part), part.message)));
});
