// Draws a hand from its joint angles, palm towards you. The live hand, keys and chart all use it.

import { colour } from "./dom.js";

// In hand lengths: x towards the thumb, y towards the fingertips, z out of the palm.
const FINGERS = {
  little: { base: [-0.3, 0.0], lean: -0.2, bones: [0.25, 0.16, 0.12], width: 0.14 },
  ring: { base: [-0.125, 0.06], lean: -0.07, bones: [0.31, 0.2, 0.14], width: 0.155 },
  middle: { base: [0.06, 0.08], lean: 0.02, bones: [0.34, 0.22, 0.15], width: 0.16 },
  index: { base: [0.245, 0.05], lean: 0.12, bones: [0.31, 0.19, 0.14], width: 0.16 },
};
const THUMB = { base: [0.22, -0.52], bones: [0.22, 0.21, 0.17], width: 0.185 };
const PALM = [[-0.3, 0], [-0.125, 0.06], [0.06, 0.08], [0.245, 0.05], [0.26, -0.42], [0.13, -0.62], [-0.18, -0.62], [-0.3, -0.4]];
// Seen a little from the side, so that a bent finger differs from a short one.
const DEPTH_SHIFT = [0.07, 0.1];
const BENT_RAD = 0.6;
const CURLED_RAD = 1.9;
const BENT = "#b5f2e8";
const CURLED = "#2fb5a3";
const SKIN = "#e9dfcf";
const EDGE = "#121116";

const project = ([x, y, z = 0]) => [x + DEPTH_SHIFT[0] * z, y + DEPTH_SHIFT[1] * z];

function chain({ base, bones }, directions) {
  const points = [[...base, 0]];
  bones.forEach((length, bone) => {
    points.push(points[bone].map((value, axis) => value + length * directions[bone][axis]));
  });
  return points.map(project);
}

/** Each digit's width, total flexion and four points, from the knuckle to the tip. */
export function skeleton(joints) {
  const digits = {};
  for (const [name, finger] of Object.entries(FINGERS)) {
    // A joint that the glove does not measure follows its neighbour.
    const measured = name === "little" && !("little_mcp" in joints || "little_pip" in joints) ? "ring" : name;
    const mcp = joints[`${measured}_mcp`] ?? 0;
    const pip = joints[`${measured}_pip`] ?? 1.15 * mcp;
    const directions = [mcp, mcp + pip, mcp + 1.6 * pip].map((bend) => [
      Math.sin(finger.lean) * Math.cos(bend), Math.cos(finger.lean) * Math.cos(bend), Math.sin(bend),
    ]);
    digits[name] = { width: finger.width, flexion: mcp + pip, points: chain(finger, directions) };
  }
  const { thumb_mcp: mcp = 0, thumb_rotation: rotation = 1.5 * mcp, thumb_ip: ip = mcp } = joints;
  const first = 0.95 - 1.25 * rotation;
  const directions = [first, first - 0.2 - 1.6 * mcp, first - 0.3 - 1.6 * mcp - 0.6 * ip].map((lean) => [
    Math.sin(lean), Math.cos(lean), 0,
  ]);
  digits.thumb = { width: THUMB.width, flexion: rotation + mcp + ip, points: chain(THUMB, directions) };
  return digits;
}

/** Set the context's units to hand lengths, centred. `side` is 1 for a right hand, -1 for a left. */
export function fitHand(context, width, height, side = 1) {
  const size = Math.min(width / 1.36, height / 1.7);
  context.translate(width / 2 - side * 0.11 * size, height / 2 + 0.08 * size);
  context.scale(side * size, -size);
  context.lineCap = context.lineJoin = "round";
}

function stroke(context, points, width, style) {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.lineWidth = width;
  context.strokeStyle = style;
  context.stroke();
}

export function drawHand(context, joints) {
  const digits = Object.values(skeleton(joints));
  const palm = [...PALM, PALM[0]];
  stroke(context, palm, 0.2, EDGE);
  for (const { points, width } of digits) stroke(context, points, width + 0.04, EDGE);
  stroke(context, palm, 0.16, SKIN);
  context.fillStyle = SKIN;
  context.fill();
  for (const { points, width } of digits) stroke(context, points, width, SKIN);
  // Flexed digits lie over the palm, tinted and outlined, with the fingertip on top.
  for (const { points, width, flexion } of digits.filter((each) => each.flexion > BENT_RAD).reverse()) {
    for (const part of [points, points.slice(2)]) {
      stroke(context, part, width + 0.04, EDGE);
      stroke(context, part, width, flexion > CURLED_RAD ? CURLED : BENT);
    }
  }
}

export function drawGhost(context, joints) {
  const tint = colour("ghost");
  for (const { points } of Object.values(skeleton(joints))) {
    const tip = [points[3], [points[3][0], points[3][1] + 0.001]];
    stroke(context, points, 0.055, EDGE);
    stroke(context, tip, 0.125, EDGE);
    stroke(context, points, 0.028, tint);
    stroke(context, tip, 0.1, tint);
  }
}
