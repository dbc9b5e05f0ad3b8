// A guide under way: its prompt, its green and red square, and the answers that it takes.

import { ask } from "./ask.js";
import { button, byId, element, paint, setText } from "./dom.js";
import { drawHand, fitHand } from "./hand.js";
import { keyMode, lendKeys } from "./key_mode.js";
import { state, watch } from "./link.js";
import { showTab } from "./tabs.js";

const SQUARE = { waiting: "Get ready", green: "● Recording", red: "■ Stopped" };
const LABELS = { record: "Record", keep: "Keep", redo: "Redo", back: "Back", skip: "Skip", undo: "Undo last", finish: "Finish", cancel: "Cancel" };
const KEYS = { record: "Enter", keep: "Enter", redo: "Backspace" };

const buttons = Object.entries(LABELS).map(([value, label]) => {
  const content = KEYS[value] ? [`${label} `, element("kbd", { ariaHidden: "true" }, KEYS[value])] : label;
  return button(content, () => ask("guide", { choice: value }), { value, className: KEYS[value] === "Enter" ? "primary" : "" });
});
const reminder = element("div", { hidden: true }, "Training is under way.", button("Show", () => showTab("train")));
const isGuiding = () => state.guide?.choices.length > 0;
let wasGuiding = false;

const redrawHand = paint(byId("guide-hand"), (context, width, height) => {
  fitHand(context, width, height);
  if (state.guide?.joints) drawHand(context, state.guide.joints);
});

function showPlace() {
  reminder.hidden = !isGuiding() || state.tab === "train";
  lendKeys("guide", isGuiding() && state.tab === "train");
}

byId("guide-choices").append(...buttons);
byId("offers").append(reminder);

// In a small window the pad is hidden during a guide, and nothing has the focus.
addEventListener("keydown", ({ key, repeat, target }) => {
  if (!target.matches("body, #pad")) return;
  const choice = state.guide?.choices.find((each) => KEYS[each] === key);
  if (choice && !repeat && keyMode() === "play") ask("guide", { choice });
});

watch("tab", showPlace);

watch("guide", (guide) => {
  const guiding = isGuiding();
  if (guiding && !wasGuiding) showTab("train");
  wasGuiding = guiding;
  showPlace();
  byId("guide").hidden = !guiding;
  byId("train-menu").hidden = guiding;
  setText(byId("prompt"), guide.prompt);
  if (!guiding) return;
  byId("square").className = guide.phase;
  setText(byId("square"), [SQUARE[guide.phase], guide.seconds, guide.step].filter(Boolean).join("\n"));
  setText(byId("guide-target"), `This changes “${guide.target}”.`);
  byId("guide-hand").hidden = !guide.joints;
  for (const each of buttons) each.hidden = !guide.choices.includes(each.value);
  redrawHand();
});
