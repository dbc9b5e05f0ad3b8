// One press does one thing: a double click, a held Enter or a bounce does not do a second.

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

// The second half of a double click would land on whatever a dialog had covered.
const BOUNCE_MS = 400;
let inDialog = { timeStamp: -Infinity };
addEventListener("pointerdown", (event) => {
  const nearby = Math.hypot(event.x - inDialog.x, event.y - inDialog.y) < 8;
  if (event.target.closest("dialog")) inDialog = event;
  else if (nearby && event.timeStamp - inDialog.timeStamp < BOUNCE_MS) swallow(event);
}, { capture: true });

addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not([data-plays], #stop), a")) swallow(event);
}, { capture: true });

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") swallow(event);
}, { capture: true });
