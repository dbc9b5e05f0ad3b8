// Saying a phrase, and the line that shows what is being said, what waits and what was not said.

import { ask, complain } from "./ask.js";
import { button, byId, element, replaceKeepingFocus } from "./dom.js";
import { holdWhilePressed } from "./holding.js";
import { state, watch } from "./link.js";

const MAX_CHARACTERS = 1000;
const STATES = { waiting: "Next", speaking: "Saying", paused: "Paused" };

export function fits(text, control) {
  const count = [...text].length;
  if (count > MAX_CHARACTERS) complain(`That is ${count} characters, and a phrase holds ${MAX_CHARACTERS}. Split it up.`, control);
  return count <= MAX_CHARACTERS;
}

/** Resolves with whether it was taken. */
export async function say(text, control, fields) {
  return fits(text, control) && Boolean(await ask("say", { text, ...fields }, control));
}

function waiting({ id, text, state: stage, reason, position_s, duration_s }) {
  const remove = button("✕", () => ask("remove", { id }), { ariaLabel: `Remove “${text}”` });
  const progress = element("i");
  const share = position_s / duration_s;
  progress.style.transform = `scaleX(${stage === "waiting" ? 0 : share})`;
  if (stage === "speaking") {
    progress.animate({ transform: [`scaleX(${share})`, "scaleX(1)"] }, { duration: 1000 * Math.max(duration_s - position_s, 0), fill: "forwards" });
  }
  const note = element("small", {}, reason ? reason.charAt(0).toUpperCase() + reason.slice(1) : STATES[stage]);
  return element("li", { className: stage, title: text }, progress, note, element("span", {}, text), remove);
}

function unsaid({ id, text, reason, position_s }) {
  const why = `${position_s > 0 ? "Cut off" : "Not said"}: ${reason}`;
  return element(
    "li",
    { className: "failed", title: `${why}: ${text}` },
    element("small", {}, why),
    element("span", {}, text),
    button("Say again", () => say(text)),
    button("✕", () => ask("dismiss", { id }), { ariaLabel: `Dismiss “${text}”` }),
  );
}

function showPedal() {
  const followsPedal = state.settings?.keep_live.some((part) => part === "timing" || part === "volume");
  const needed = followsPedal && state.speech?.queue.length && state.instrument?.slots.includes("pedal");
  byId("hold-to-speak").hidden = !needed;
}

holdWhilePressed(byId("hold-to-speak"), "pedal");
byId("stop").onclick = () => ask("stop");

watch("busy", (busy) => byId("stop").classList.toggle("busy", busy));
watch("settings", showPedal);
watch("speech", (speech) => {
  replaceKeepingFocus(byId("queue"), [...speech.queue.map(waiting), ...speech.unsaid.map(unsaid)]);
  showPedal();
});
