// The vowel pad's background: each vowel's territory, with a line where two meet.

const CELL_PX = 2;
const EDGE_PX = 1.2;
// Left to right, and how far the colour warms from the top to the bottom.
const LEFT = [22, 78, 84];
const RIGHT = [70, 48, 110];
const WARMTH = [74, -14, -48];

/** `spots` are the vowels' [x, y], each from 0 to 1 across the pad. */
export function drawField(context, width, height, spots) {
  const picture = new ImageData(Math.ceil(width / CELL_PX), Math.ceil(height / CELL_PX));
  const tints = spots.map(([x, y]) => LEFT.map((left, i) => left + (RIGHT[i] - left) * x + WARMTH[i] * y));
  for (let pixel = 0; pixel < picture.width * picture.height; pixel++) {
    const x = (pixel % picture.width) / picture.width;
    const y = Math.floor(pixel / picture.width) / picture.height;
    let [owner, nearest, second] = [0, Infinity, Infinity];
    for (let index = 0; index < spots.length; index++) {
      const distance = Math.sqrt((spots[index][0] - x) ** 2 + (spots[index][1] - y) ** 2);
      if (distance < nearest) [owner, nearest, second] = [index, distance, nearest];
      else if (distance < second) second = distance;
    }
    const inside = Math.min(1, ((second - nearest) * picture.height) / EDGE_PX);
    const light = (0.3 + 0.7 * inside) * (0.42 + 0.7 * Math.exp(-nearest * nearest * 55));
    for (let i = 0; i < 3; i++) picture.data[4 * pixel + i] = tints[owner][i] * light;
    picture.data[4 * pixel + 3] = 255;
  }
  const small = new OffscreenCanvas(picture.width, picture.height);
  small.getContext("2d").putImageData(picture, 0, 0);
  context.drawImage(small, 0, 0, width, height);
}
