// The chart of the profile's hand shapes and of the left hand's contacts.

import { byId, colour, element, paint } from "./dom.js";
import { drawHand, fitHand, skeleton } from "./hand.js";
import { handPicture } from "./keys.js";
import { keycap } from "./layouts.js";
import { state, watch } from "./link.js";

const FINGERS = ["index", "middle", "ring", "little"];

function figure({ label, ipa, key, word, joints, pose }) {
  const title = element("p", {}, element("b", {}, label), " ", key ? keycap(key) : "");
  const example = element("p", {}, ipa ? `[${ipa}] ` : "", word ? `as in ${word}` : "");
  const caption = element("figcaption", {}, title, example, element("p", { className: "hint" }, pose));
  return element("figure", {}, handPicture(joints), caption);
}

const redrawContacts = paint(byId("chart-contacts"), (context, width, height) => {
  fitHand(context, width, height, -1);
  drawHand(context, {});
  const digits = skeleton({});
  const points = [...[3, 1].flatMap((joint) => FINGERS.map((finger) => digits[finger].points[joint])), digits.index.points[0]];
  for (const [contact, { label }] of (state.instrument?.stops ?? []).entries()) {
    context.save();
    context.translate(...points[contact]);
    context.scale(-0.005, -0.005);
    context.beginPath();
    context.arc(0, 0, 18, 0, 2 * Math.PI);
    context.fillStyle = colour("stop");
    context.fill();
    context.fillStyle = context.strokeStyle = colour("dark-ink");
    context.lineWidth = 3;
    context.stroke();
    Object.assign(context, { font: "bold 16px sans-serif", textAlign: "center", textBaseline: "middle" });
    context.fillText(label, 0, 1, 32);
    context.restore();
  }
});

watch("instrument", ({ open_hand, shapes, glides }) => {
  const glide = ({ label, key, word }) => element("li", {}, element("b", {}, label), word ? ` as in ${word} ` : " ", keycap(key));
  byId("chart-glides").replaceChildren(...glides.map(glide));
  byId("chart-shapes").replaceChildren(...[open_hand, ...shapes].map(figure));
  redrawContacts();
});
