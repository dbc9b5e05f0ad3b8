// The computer's keyboard: sounds, movements and saved phrases, and the keys that work everywhere.

import { ask } from "./ask.js";
import { byId } from "./dom.js";
import { hold, isHolding, releaseAll } from "./holding.js";
import { chooseKeys, focusHome, keyMode } from "./key_mode.js";
import { manualKey, needsShift } from "./layouts.js";
import { state } from "./link.js";
import { say } from "./speech.js";

const box = byId("phrase");
let shiftedCode;

const EVERYWHERE = {
  Escape() {
    releaseAll();
    if (!document.querySelector("dialog[open]")) ask("escape", {}, byId("stop"));
  },
  F2() {
    chooseKeys(keyMode() === "type" ? "play" : "type");
    if (document.activeElement === box) box.blur();
    focusHome();
  },
  F4: () => byId("mute").click(),
};

/** Whether the focused control has its own use for a key. */
function belongsTo(target, key) {
  if (target.matches("input:is([type=text], [type=search]), textarea, select, dialog, dialog *")) return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox], [type=radio]");
  return key.startsWith("Arrow") && target.matches("input, [role=tab], #pad.editing *, #side *");
}

function play(event) {
  const key = manualKey(event);
  const { keys } = state.instrument;
  if (needsShift(event)) shiftedCode = event.code;
  // Shift decides between two vowels; Caps Lock must not.
  const name = (event.shiftKey && !isHolding(shiftedCode) && keys[key.toUpperCase()]) || keys[key];
  const phrase = state.phrases?.book.find((each) => each.key === key);
  if (name || phrase) event.preventDefault();
  if (event.repeat) return;
  if (name) hold(event.code, name);
  else if (phrase) say(phrase.text);
  else if (key === "0") ask("mute", { muted: false }, byId("mute"));
}

function onKey(event) {
  const { key, target } = event;
  if (event.isComposing) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    // A shortcut can swallow the release of keys that are already down.
    releaseAll();
  } else if (EVERYWHERE[key]) {
    if (key !== "Escape") event.preventDefault();
    if (!event.repeat) EVERYWHERE[key]();
  } else if (key === " " && target === box && !box.value) {
    // No phrase starts with a space, so it is free to be the pedal that a phrase is waiting for.
    event.preventDefault();
    if (!event.repeat && !byId("hold-to-speak").hidden) hold(event.code, "pedal");
  } else if (!belongsTo(target, key)) {
    if (keyMode() === "play") state.instrument && play(event);
    else if (key.length === 1 || key === "Dead" || key === "Backspace" || (key === "Enter" && target === document.body)) box.focus();
  }
}

addEventListener("keydown", onKey, { capture: true });
