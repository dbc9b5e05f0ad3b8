// The keys on the screen: one for each hand shape and stop, and the pedal.

import { byId, element, paint } from "./dom.js";
import { drawHand, fitHand } from "./hand.js";
import { holdWhilePressed, isHeld } from "./holding.js";
import { keycap } from "./layouts.js";
import { watch } from "./link.js";

let buttons = [];

export function handPicture(joints) {
  const canvas = element("canvas", { ariaHidden: "true" });
  paint(canvas, (context, width, height) => {
    fitHand(context, width, height);
    drawHand(context, joints);
  });
  return canvas;
}

function key({ name, label, key, word, joints }, playable) {
  const button = element("button", { className: "key", type: "button", disabled: !playable });
  Object.assign(button.dataset, { hold: name, plays: "" });
  button.ariaLabel = button.title = word ? `${label} as in ${word}` : label;
  button.ariaKeyShortcuts = key === " " ? "Space" : key;
  if (joints) button.append(handPicture(joints));
  button.append(element("b", {}, label), keycap(key));
  holdWhilePressed(button, name);
  return button;
}

watch("instrument", ({ shapes, glides, stops, slots }) => {
  const pedal = { name: "pedal", label: "Pedal", key: " " };
  byId("shape-keys").replaceChildren(...shapes.map((shape) => key(shape, slots.includes("glove"))));
  byId("glide-keys").replaceChildren(...glides.map((glide) => key(glide, slots.includes("tracker"))));
  byId("stop-keys").replaceChildren(
    ...stops.map((stop) => key(stop, slots.includes("contacts"))),
    key(pedal, slots.includes("pedal")),
  );
  buttons = document.querySelectorAll(".key");
});

watch("live", ({ sound, hand, ghost }) => {
  const touches = (who, name) => who.contacts.includes(name) || (name === "pedal" && who.pedal > 0.05);
  for (const button of buttons) {
    const name = button.dataset.hold;
    button.classList.toggle("sounding", name === sound || isHeld(name) || touches(hand, name));
    button.classList.toggle("ghost", Boolean(ghost) && (name === ghost.sound || touches(ghost, name)));
  }
});
