// The scrolling spectrogram. It stands still in silence.

import { byId } from "./dom.js";
import { watch } from "./link.js";

const COLUMNS = 300;
const RAMP = [[12, 11, 16], [44, 28, 88], [150, 52, 110], [245, 125, 70], [255, 200, 100], [255, 250, 225]];
const canvas = byId("spectrogram");
const context = canvas.getContext("2d");
let drawnUpTo = 0;

function shade(level) {
  const position = (level / 256) * (RAMP.length - 1);
  const [low, high] = RAMP.slice(Math.floor(position));
  return [...low.map((value, i) => value + (high[i] - value) * (position % 1)), 255];
}
const PALETTE = Array.from({ length: 256 }, (_, level) => shade(level));

// `columns` are the newest few, in base64 with one byte a row, and `count` is how many there have been.
watch("spectrum", ({ columns, count }) => {
  const fresh = count > drawnUpTo ? columns.slice(drawnUpTo - count).map(atob) : [];
  drawnUpTo = count;
  if (!fresh.length) return;
  const rows = fresh[0].length;
  if (canvas.height !== rows) Object.assign(canvas, { width: COLUMNS, height: rows });
  const strip = new ImageData(fresh.length, rows);
  fresh.forEach((column, x) => {
    for (let row = 0; row < rows; row++) {
      strip.data.set(PALETTE[column.charCodeAt(rows - 1 - row)], 4 * (row * fresh.length + x));
    }
  });
  context.drawImage(canvas, -fresh.length, 0);
  context.putImageData(strip, COLUMNS - fresh.length, 0);
});
