// Whether the computer's keys type or play. The player chooses: by the switch, by F2, or by going
// to the Phrase box or the pad. A press of any other control leaves both the choice and the focus.

import { byId } from "./dom.js";
import { releaseAll } from "./holding.js";
import { update } from "./link.js";

const homes = { type: byId("phrase"), play: byId("pad") };
const radios = [...byId("keys-switch").elements];
const hasKeyboard = matchMedia("(hover: hover)").matches;
const borrowers = new Set();
let chosen = "type";
let beforePad = chosen;
let pointing = null; // what the pointer last pressed, until a key is pressed

export const keyMode = () => (borrowers.size ? "play" : chosen);

function show() {
  const mode = keyMode();
  if (mode !== document.body.dataset.keys && mode === "type") releaseAll();
  document.body.dataset.keys = mode;
  for (const radio of radios) radio.checked = radio.value === mode;
  update({ keys: mode });
}

/** On a touch screen, focusing the box would bring up a keyboard that nobody asked for. */
export function focusHome() {
  const wanted = keyMode() === "play" || hasKeyboard;
  if (wanted && !document.querySelector("dialog[open]")) homes[keyMode()].focus({ preventScroll: true });
}

export function chooseKeys(mode) {
  chosen = mode;
  if (mode === "type") borrowers.clear();
  show();
}

/** Have the keys play while a lesson or a guide needs them, and then go back to the player's choice. */
export function lendKeys(borrower, needed) {
  if (needed === borrowers.has(borrower)) return;
  borrowers[needed ? "add" : "delete"](borrower);
  show();
  if (needed || document.activeElement === homes.play) focusHome();
  if (keyMode() === "type") homes.play.blur();
}

homes.type.addEventListener("focus", () => chooseKeys("type"));
homes.play.addEventListener("focusin", () => {
  beforePad = pointing && homes.play.contains(pointing) ? "play" : chosen;
  if (!borrowers.size) chooseKeys("play");
});
// Tabbing past the pad is no choice to play.
homes.play.addEventListener("keydown", ({ key }) => {
  if (key === "Tab" && !borrowers.size) chooseKeys(beforePad);
  else if (key !== "Shift") beforePad = chosen;
});
byId("keys-switch").addEventListener("click", ({ target }) => {
  if (!target.value) return;
  chooseKeys(target.value);
  if (pointing) focusHome();
});

addEventListener("pointerdown", ({ target }) => (pointing = target), { capture: true });
addEventListener("keydown", () => (pointing = null), { capture: true });
addEventListener("mousedown", (event) => {
  if (event.target.closest("button, a, summary") && !event.target.closest("dialog")) event.preventDefault();
});
// These take the focus while they are used, and then give it back.
for (const [used, controls] of [["click", "[type=checkbox]"], ["change", "select, [type=range]"]]) {
  addEventListener(used, () => pointing && document.activeElement.matches(controls) && focusHome());
}

focusHome();
