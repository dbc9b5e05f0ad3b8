// A gamepad with the browser's standard layout. The server works out what it plays.

import { hold, isHolding, isTapping, release } from "./holding.js";

const POLL_MS = 8;
const DEAD_ZONE = 0.12;
let polling;
let lastSent;

function poll() {
  const gamepad = navigator.getGamepads().find((each) => each?.mapping === "standard");
  if (!gamepad) clearInterval(polling);
  const axes = gamepad?.axes.slice(0, 4) ?? [];
  const buttons = gamepad?.buttons.slice(0, 8).map(({ value }) => value) ?? [];
  for (const index of [0, 1, 2, 3]) {
    const source = `gamepad ${index}`;
    if (!(isTapping() && buttons[index] > 0.5 && document.hasFocus())) release(source);
    else if (!isHolding(source)) hold(source, "pedal");
  }
  const touched = axes.some((axis) => Math.abs(axis) > DEAD_ZONE) || buttons.some((value) => value > 0.03);
  if (!touched || !document.hasFocus()) return release("gamepad");
  const reading = [...axes, ...buttons].join();
  if (reading !== lastSent || !isHolding("gamepad")) hold("gamepad", "gamepad", { axes, buttons });
  lastSent = reading;
}

addEventListener("gamepadconnected", () => {
  clearInterval(polling);
  polling = setInterval(poll, POLL_MS);
});
