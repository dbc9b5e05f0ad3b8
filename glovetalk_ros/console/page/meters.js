// The live hand, the name of the sound, the gate, the note and the ten controls.

import { byId, element, paint, setText } from "./dom.js";
import { drawGhost, drawHand, fitHand } from "./hand.js";
import { isMidWord } from "./holding.js";
import { state, watch } from "./link.js";

// Numbers cannot be read at the rate of the bars, and cost far more to lay out.
const NUMBERS_EVERY_MS = 200;
let numbersTimer;
let words = {};
let meters = [];
let drawnPose;

const redrawHand = paint(byId("hand"), (context, width, height) => {
  fitHand(context, width, height);
  drawHand(context, state.live?.hand.joints ?? {});
  if (state.live?.ghost) drawGhost(context, state.live.ghost.joints);
});

function meter({ name, meaning, unit, lowest, highest }) {
  const bar = element("div", { role: "meter", ariaLabel: meaning, ariaValueNow: lowest }, element("i"));
  Object.assign(bar, { ariaValueMin: lowest, ariaValueMax: highest });
  const value = element("span", { className: "value" });
  const column = element("div", { className: "control", title: meaning }, bar, element("b", {}, name), value);
  column.dataset.unit = unit;
  return { column, bar, value, lowest, highest };
}

function setLevel(bar, level) {
  bar.firstChild.style.transform = bar.id === "gate" ? `translateX(${100 * level}%)` : `scaleY(${level})`;
}

function showNumbers() {
  numbersTimer = isMidWord() ? setTimeout(showNumbers, NUMBERS_EVERY_MS) : undefined;
  if (numbersTimer) return;
  const { gate, controls, note } = state.live;
  setText(byId("pitch-value"), note);
  byId("gate").ariaValueNow = gate;
  meters.forEach(({ bar, value, highest }, index) => {
    bar.ariaValueNow = controls[index];
    setText(value, controls[index].toFixed(highest === 1 ? 2 : 0));
  });
}

watch("instrument", ({ controls, vowels, shapes, stops }) => {
  words = Object.fromEntries([...vowels, ...shapes, ...stops].map(({ label, word }) => [label, word]));
  meters = controls.map(meter);
  byId("controls").replaceChildren(...meters.map(({ column }) => column));
});

watch("live", ({ sound, gate, controls, hand, ghost }) => {
  setText(byId("sound-name"), sound || "–");
  setText(byId("sound-word"), words[sound] ? `as in ${words[sound]}` : sound ? "" : "silent");
  setLevel(byId("gate"), gate);
  meters.forEach(({ bar, lowest, highest }, index) => {
    setLevel(bar, (controls[index] - lowest) / (highest - lowest));
  });
  numbersTimer ??= setTimeout(showNumbers, NUMBERS_EVERY_MS);
  const pose = JSON.stringify([hand.joints, ghost?.joints]);
  if (pose !== drawnPose) redrawHand();
  drawnPose = pose;
});
