// The Train panel: profiles, the guide with its green and red square, and the report.

import { byId, element, paint, setOptions, setText } from "./dom.js";
import { drawHand, fitHand } from "./hand.js";
import { send, state, watch } from "./link.js";
import { lendKeys } from "./key_mode.js";
import { editVowels, vowelPlaces } from "./pad.js";

const ALL_SOUNDS = "All sounds";
const SQUARE = { waiting: "Get ready", green: "● Recording", red: "■ Stopped" };
const GUIDE_KEYS = { Enter: "keep", Backspace: "redo" };
const CHOICES = { record: "Record", keep: "Keep", redo: "Redo", back: "Back", skip: "Skip", undo: "Undo last", finish: "Finish", cancel: "Cancel" };
const pad = byId("pad");
const choices = Object.entries(CHOICES).map(([value, label]) => element("button", { type: "button", value }, label));
byId("guide-choices").replaceChildren(...choices);

function train(action, fields) {
  const { value, placeholder } = byId("profile-name");
  send(action, { name: value.trim() || placeholder, ...fields });
}

function answer(choice) {
  if (state.guide?.choices.includes(choice)) send("guide", { choice });
}

function setEditing(editing) {
  byId("move-vowels").ariaPressed = String(editing);
  byId("save-vowels").hidden = !editing;
  editVowels(editing);
}

const redrawHand = paint(byId("guide-hand"), (context, width, height) => {
  fitHand(context, width, height);
  if (state.guide?.joints) drawHand(context, state.guide.joints);
});

byId("profile").onchange = () => send("profile", { name: byId("profile").value });
byId("retrain").onclick = () => train("retrain");
byId("move-vowels").onclick = () => setEditing(byId("save-vowels").hidden);
byId("save-vowels").onclick = () => train("move_vowels", vowelPlaces());

byId("calibrate").onclick = () => {
  train("calibrate", { left_hand: byId("left-hand").checked });
};

byId("capture").onclick = () => {
  const sound = byId("capture-sound").value;
  train("capture", { sounds: sound === ALL_SOUNDS ? [] : [sound], redo: byId("replace-takes").checked });
};

for (const button of choices) {
  button.onclick = () => answer(button.value);
}
pad.addEventListener("keydown", (event) => event.repeat || answer(GUIDE_KEYS[event.key]));

watch("instrument", () => setEditing(false));

watch("profiles", ({ names, in_use, target, sounds }) => {
  byId("profile-name").placeholder = target;
  setOptions(byId("profile"), names, in_use);
  setOptions(byId("capture-sound"), [ALL_SOUNDS, ...sounds]);
});

// A profile that the mapper refused must not stay chosen.
watch("notice", () => (byId("profile").value = state.profiles?.in_use));

watch("guide", (guide) => {
  const guiding = guide.choices.length > 0;
  lendKeys("guide", guiding);
  byId("guide").hidden = !guiding;
  byId("train-menu").hidden = guiding;
  setText(byId("prompt"), guide.prompt);
  if (!guiding) return;
  byId("square").className = guide.phase;
  setText(byId("square"), [SQUARE[guide.phase], guide.seconds, guide.step].filter(Boolean).join("\n"));
  for (const button of choices) button.hidden = !guide.choices.includes(button.value);
  redrawHand();
});

watch("report", (lines) => byId("report").replaceChildren(...lines.map((line) => element("li", {}, line))));
