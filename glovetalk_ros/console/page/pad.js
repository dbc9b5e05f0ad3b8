// The vowel pad: press to play, or, while editing, drag the vowels to new places.

import { byId, element, paint } from "./dom.js";
import { drawField } from "./field.js";
import { hold, holdByKeyboard, isHolding } from "./holding.js";
import { keycap } from "./layouts.js";
import { send, state, watch } from "./link.js";

const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const NUDGE = 0.02;
const pad = byId("pad");
const markers = new Map();
let places = {};
let dragged = null;

const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));
const isEditing = () => pad.classList.contains("editing");

/** From a place on the vowel map to a share of the pad's width and height. */
function spot([across, forward]) {
  const { extent } = state.instrument;
  return [0.5 + clamp(across / extent, 1) / 2, 0.5 - clamp(forward / extent, 1) / 2];
}

function placeUnder({ clientX, clientY }) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const shares = [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height];
  return shares.map((share) => clamp(share, 1) * state.instrument.extent);
}

function put(target, place) {
  const [x, y] = spot(place);
  target.style.setProperty("--x", x);
  target.style.setProperty("--y", y);
}

function follow(cursor, place) {
  cursor.style.transform = `translate(${spot(place).map((share) => `${100 * share}%`)})`;
}

const redrawField = paint(byId("field"), (context, width, height) => {
  if (state.instrument) drawField(context, width, height, Object.values(places).map(spot));
});

function moveVowel(name, place) {
  places[name] = place.map((value) => clamp(value, state.instrument.extent));
  put(markers.get(name), places[name]);
}

function marker({ name, ipa, key, word }) {
  const button = element("button", { className: "vowel", type: "button", tabIndex: -1, title: ipa && `[${ipa}]` });
  button.append(element("b", {}, name), element("span", {}, `${word} `, key ? keycap(key) : ""));
  Object.assign(button.dataset, { hold: name, plays: "" });
  holdByKeyboard(button, name);
  button.addEventListener("keydown", (event) => {
    if (!isEditing() || !NUDGES[event.key]) return;
    event.preventDefault();
    moveVowel(name, places[name].map((value, axis) => value + NUDGE * NUDGES[event.key][axis]));
  });
  return button;
}

/** Start editing, or stop and put every vowel back where the profile has it. */
export function editVowels(editing) {
  pad.classList.toggle("editing", editing);
  for (const { name, place } of state.instrument.vowels) {
    moveVowel(name, place);
    markers.get(name).tabIndex = editing ? 0 : -1;
  }
  if (editing) pad.querySelector("button").focus();
  redrawField();
}

export const vowelPlaces = () => places;

pad.addEventListener("pointerdown", (event) => {
  if (event.button || !state.instrument) return;
  pad.setPointerCapture(event.pointerId);
  pad.focus({ preventScroll: true });
  if (isEditing()) dragged = event.target.closest(".vowel")?.dataset.hold;
  else hold(event.pointerId, "pad", { place: placeUnder(event) });
});

pad.addEventListener("pointermove", (event) => {
  if (dragged) moveVowel(dragged, placeUnder(event));
  else if (isHolding(event.pointerId)) send("move", { place: placeUnder(event) });
});

for (const finished of ["lostpointercapture", "keyup"]) {
  pad.addEventListener(finished, () => {
    dragged = null;
    if (isEditing()) redrawField();
  });
}

watch("instrument", ({ vowels }) => {
  places = {};
  markers.clear();
  for (const vowel of vowels) markers.set(vowel.name, marker(vowel));
  byId("vowels").replaceChildren(...markers.values());
  editVowels(false);
});

watch("live", ({ sound, hand, ghost }) => {
  follow(byId("cursor"), hand.place);
  byId("cursor").classList.toggle("down", sound !== "");
  byId("ghost-cursor").hidden = !ghost;
  if (ghost) follow(byId("ghost-cursor"), ghost.place);
  for (const [name, button] of markers) button.classList.toggle("sounding", name === sound);
});
