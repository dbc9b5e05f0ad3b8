// What this tab holds down, from every source. The server lets go unless it keeps hearing of it.

import { send, watch } from "./link.js";

const REPEAT_MS = 50;
const CLICK_MS = 300;
const MID_WORD_MS = 500;
const held = new Map();
const MOVES = ["left", "right", "away", "near", "lower", "higher", "softer", "louder", "gamepad"];
let repeating;
let tapping = false;
let pressCount = 0;
let pressedMs = -Infinity;

/** While there are lyrics, whatever would have made a sound is a tap, which sings a syllable. */
export function tapInstead(on) {
  releaseAll();
  tapping = on;
}

function tell(fields = {}) {
  const names = [...held.values()];
  if (tapping) send("tap", { press: names.some((name) => !MOVES.includes(name)) ? pressCount : 0 });
  send("hold", { held: names.filter((name) => !tapping || MOVES.includes(name)), ...fields });
  clearTimeout(repeating);
  if (held.size) repeating = setTimeout(tell, REPEAT_MS);
}

/** `source` is the key or pointer that holds `name`. Fields, such as a place, go along with it. */
export function hold(source, name, fields) {
  if (!held.has(source) && !MOVES.includes(name)) pressCount++;
  if (!held.has(source)) pressedMs = performance.now();
  held.set(source, name);
  tell(fields);
}

export function release(source) {
  if (held.delete(source)) tell();
}

export const isTapping = () => tapping;
export const isHeld = (name) => [...held.values()].includes(name);
export const isHolding = (source) => held.has(source);

/** Whether another key may be about to go down, which would have to wait for any drawing. */
export const isMidWord = () => performance.now() - pressedMs < MID_WORD_MS;

export function releaseAll() {
  held.clear();
  clearTimeout(repeating);
  if (tapping) send("tap", { press: 0 });
  send("let_go");
}

/** Make a button play while a pointer, Enter or Space holds it. */
export function holdWhilePressed(button, name) {
  button.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    button.setPointerCapture(event.pointerId);
    hold(event.pointerId, name);
  });
  holdByKeyboard(button, name);
}

export function holdByKeyboard(button, name) {
  button.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, name);
  });
  // A screen reader or a switch clicks with no press and no release.
  button.addEventListener("click", (event) => {
    if (event.detail) return;
    hold(button, name);
    setTimeout(release, CLICK_MS, button);
  });
}

addEventListener("keyup", (event) => release(event.code));
addEventListener("pointerup", (event) => release(event.pointerId));
addEventListener("pointercancel", (event) => release(event.pointerId));
addEventListener("blur", releaseAll);
addEventListener("pagehide", releaseAll);
// A menu takes the key and button releases with it. On a touch screen it is only a long press.
addEventListener("contextmenu", (event) => {
  if (event.target.closest("#pad, [data-plays]")) event.preventDefault();
  else releaseAll();
});
document.addEventListener("visibilitychange", releaseAll);
watch("connected", (connected) => connected || releaseAll());
