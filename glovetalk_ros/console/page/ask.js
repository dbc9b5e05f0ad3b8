// Asking the console for something, with any refusal shown beside the control that asked.

import { byId, sentence } from "./dom.js";
import { request } from "./link.js";

const SHOWN_MS = 10000;
const MARGIN_PX = 8;
const bubble = byId("problem");
let lastUsed = document.body;
let timer;

export function complain(text, control = lastUsed) {
  const near = control.checkVisibility?.() === false ? byId("strip") : control;
  (document.querySelector("dialog[open]") ?? document.querySelector("main")).append(bubble);
  Object.assign(bubble, { hidden: false, textContent: sentence(text) });
  bubble.style.left = 0;
  const { left, top, bottom } = near.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const fitsBelow = bottom + height + 2 * MARGIN_PX < innerHeight;
  bubble.style.left = `${Math.max(MARGIN_PX, Math.min(left, innerWidth - width - MARGIN_PX))}px`;
  bubble.style.top = `${Math.max(0, fitsBelow ? bottom + MARGIN_PX : top - height - MARGIN_PX)}px`;
  clearTimeout(timer);
  timer = setTimeout(() => (bubble.hidden = true), SHOWN_MS);
}

/** Resolves with the action's result (true if it has none), or with undefined if it was refused. */
export async function ask(action, fields = {}, control = lastUsed) {
  const { result, error } = await request(action, fields);
  if (error === undefined) return result ?? true;
  complain(error, control);
}

function note({ target, repeat }) {
  if (repeat) return;
  lastUsed = target.closest?.("button, a, input, select, #pad") ?? lastUsed;
  bubble.hidden = true;
}

for (const kind of ["pointerdown", "keydown", "input"]) addEventListener(kind, note, { capture: true });
