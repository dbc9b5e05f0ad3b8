// The computer's keyboard: sounds, movements, saved phrases and the mute key.

import { byId } from "./dom.js";
import { hold, releaseAll } from "./holding.js";
import { send, state } from "./link.js";
import { speak } from "./phrases.js";

/** Whether the focused control has its own use for a key. */
function belongsTo(target, key) {
  if (target.matches("input[type=text], select")) return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  return key.startsWith("Arrow") && target.matches("input, [role=tab], .editing *, dialog *, ul");
}

function onKey(event) {
  const { key, target } = event;
  if (key === "Escape") {
    releaseAll();
    if (!event.repeat) send("mute", { muted: true });
  } else if (event.ctrlKey || event.metaKey || event.altKey) {
    // A shortcut can swallow the release of keys that are already down.
    releaseAll();
  } else if (state.instrument && !belongsTo(target, key)) {
    const { keys } = state.instrument;
    // Shift decides between two vowels; Caps Lock must not.
    const name = (event.shiftKey && keys[key.toUpperCase()]) || keys[key.toLowerCase()] || keys[key];
    const phrase = state.phrases?.[key];
    if (name || phrase) event.preventDefault();
    if (event.repeat) return;
    if (name) hold(event.code, name);
    else if (phrase) speak(phrase);
    else if (key === "0") send("mute", { muted: false });
  }
}

addEventListener("keydown", onKey, { capture: true });

// After a pointer has used a control, the keys go back to playing.
let pointing = false;
addEventListener("pointerdown", () => (pointing = true));
addEventListener("keydown", () => (pointing = false), { capture: true });
for (const [used, controls] of [["click", "main :is(button, [type=checkbox]), #mute"], ["change", "select, [type=range]"]]) {
  addEventListener(used, () => {
    if (pointing && document.activeElement.matches(controls)) byId("pad").focus({ preventScroll: true });
  });
}
