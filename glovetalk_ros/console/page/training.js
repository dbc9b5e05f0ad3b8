// The Train panel: which profile a change goes to, what this rig can train, and the way back.

import { ask } from "./ask.js";
import { button, byId, element, setOptions, setText } from "./dom.js";
import { state, watch } from "./link.js";
import { editVowels, vowelPlaces } from "./pad.js";

const ALL_SOUNDS = "All sounds";
const nameBox = byId("profile-name");
const offers = element("div", { id: "training-offers" });
const declined = new Set();

const target = () => nameBox.value.trim() || state.profiles?.target;
export const change = (action, fields) => ask(action, { name: target(), ...fields });

function showTarget() {
  const { names, in_use } = state.profiles;
  let words = `Changes make a new profile, “${target()}”, and leave “${in_use}” as it is.`;
  if (names.includes(target())) words = `“${target()}” is taken. Choose it above to change it.`;
  if (target() === in_use) words = `Changes go to “${in_use}”. A new name makes a new profile.`;
  setText(byId("target"), words);
}

function setEditing(editing) {
  byId("move-vowels").ariaPressed = String(editing);
  byId("save-vowels").hidden = !editing;
  if (state.instrument) editVowels(editing);
}

function offer(words, label, action, name) {
  if (declined.has(words)) return [];
  const decline = () => declined.add(words) && showOffers();
  const buttons = [button(label, () => ask(action, { name })), button("Not now", decline, { className: "quiet" })];
  return element("div", { role: "status" }, element("span", {}, words), ...buttons);
}

function showOffers() {
  const { in_use, untrained = [] } = state.profiles ?? {};
  const shown = [
    state.drifted ? offer(`Your hand no longer matches “${in_use}”.`, "Re-zero now", "rezero", in_use) : [],
    ...untrained.map((name) => offer(`“${name}” has examples that it has not learned yet.`, "Learn them", "retrain", name)),
  ];
  offers.replaceChildren(...shown.flat().slice(0, 1));
  offers.hidden = !offers.firstChild;
}

function showMenu() {
  const { in_use, target } = state.profiles ?? {};
  const sensors = state.sensors ?? [];
  const hasGlove = sensors.includes("glove");
  byId("calibrating").hidden = !sensors.length;
  byId("left-hand").parentElement.hidden = !sensors.includes("tracker");
  byId("capturing").hidden = !hasGlove;
  byId("rezero").hidden = !hasGlove || target !== in_use;
  byId("no-glove").hidden = hasGlove;
}

byId("offers").append(offers);
nameBox.oninput = showTarget;
byId("move-vowels").onclick = () => setEditing(byId("save-vowels").hidden);
byId("save-vowels").onclick = async () => (await change("move_vowels", vowelPlaces())) && setEditing(false);
byId("rezero").onclick = () => ask("rezero", { name: state.profiles.in_use });
byId("calibrate").onclick = () => change("calibrate", { left_hand: byId("left-hand").checked });
byId("go-back").onclick = () => ask("restore", { name: state.profiles.in_use, version: Number(byId("way-back").value) });

byId("capture").onclick = () => {
  const sound = byId("capture-sound").value;
  change("capture", { sounds: sound === ALL_SOUNDS ? [] : [sound], redo: byId("replace-examples").checked });
};

byId("profile").onchange = async () => {
  // A profile that the mapper refused must not stay chosen.
  if (!(await ask("profile", { name: byId("profile").value }))) byId("profile").value = state.profiles.in_use;
};

watch("profiles", ({ names, in_use, target, ways_back, sounds }) => {
  // A name that has become a profile's must not catch the changes meant for the next one chosen.
  if (names.includes(nameBox.value.trim())) nameBox.value = "";
  nameBox.placeholder = target;
  setOptions(byId("profile"), names, in_use);
  setOptions(byId("capture-sound"), [ALL_SOUNDS, ...sounds]);
  byId("way-back").replaceChildren(...ways_back.map(({ label, version }) => new Option(`to ${label}`, version)));
  byId("going-back").hidden = !ways_back.length;
  showTarget();
});

watch("report", (lines) => byId("report").replaceChildren(...lines.map((line) => element("li", {}, line))));
for (const section of ["instrument", "tab"]) watch(section, () => setEditing(false));
for (const section of ["profiles", "sensors"]) watch(section, showMenu);
for (const section of ["profiles", "drifted"]) watch(section, showOffers);
watch("guide", ({ choices }) => choices.length && !byId("save-vowels").hidden && setEditing(false));
