// In the Train panel: the language, and the form that adds a sound to the profile.

import { ask } from "./ask.js";
import { byId, element, mount, setOptions } from "./dom.js";
import { state, watch } from "./link.js";
import { change } from "./training.js";

const FORMANTS = ["f1", "f2", "f3"];
const field = (id, label, control) => `<div class="field"><label for="${id}">${label}</label>${control}</div>`;
const text = (id, label, most) => field(id, label, `<input id="${id}" type="text" maxlength="${most}" autocomplete="off" spellcheck="false">`);
const number = (id, label) => field(id, label, `<input id="${id}" type="text" inputmode="decimal" size="5" autocomplete="off">`);
const list = (id, label) => field(id, label, `<select id="${id}"></select>`);

mount("train-menu", list("language", "Language"));
mount(
  "train-menu",
  `<details id="own-sounds"><summary>Add a sound</summary><div class="stack">
    <div class="pair">${text("new-sound-name", "Sound's name", 6)}${list("new-sound-like", "It is like")}</div>
    <div class="pair">${text("new-sound-ipa", "IPA symbol", 6)}${text("new-sound-word", "As in", 30)}</div>
    <div class="row">${FORMANTS.map((name) => number(`new-sound-${name}`, `${name.toUpperCase()} (Hz)`)).join("")}</div>
    <div class="pair" data-group="vowels">${number("new-sound-across", "Across")}${number("new-sound-forward", "Forward")}</div>
    <div class="row" data-group="consonants" id="new-sound-shape"></div>
    <div data-group="stops">${list("new-sound-contact", "Contact that it takes")}</div>
    <div class="row"><button id="add-sound" type="button" class="primary">Add sound</button></div>
    <div class="row" id="removing-sound">
      <button id="remove-sound" type="button">Remove</button><select id="added-sounds" aria-label="Sound to remove"></select>
    </div>
  </div></details>`,
);

const typed = (name) => byId(`new-sound-${name}`).value.trim();
const like = () => state.sounds.likes[typed("like")];
const filled = (pairs) => Object.fromEntries(pairs.filter(([, value]) => value));

function showLike() {
  for (const name of FORMANTS) byId(`new-sound-${name}`).placeholder = Math.round(like()[name]);
  for (const part of byId("own-sounds").querySelectorAll("[data-group]")) part.hidden = part.dataset.group !== like().group;
}

function entry() {
  const told = filled(["like", "ipa", "word", ...FORMANTS].map((name) => [name, typed(name)]));
  if (like().group === "vowels") return { ...told, place: ["across", "forward"].map((axis) => typed(axis).replace(",", ".")) };
  if (like().group === "stops") return { ...told, contact: typed("contact") };
  const shape = filled(Object.keys(state.sounds.poses).map((finger) => [finger, typed(finger)]));
  return Object.keys(shape).length ? { ...told, shape } : told;
}

function fingerList([finger, poses]) {
  const options = [new Option(`${finger} flat`, ""), ...poses.map((pose) => new Option(`${finger} ${pose}`, pose))];
  return element("select", { id: `new-sound-${finger}`, ariaLabel: `Pose of the ${finger}` }, ...options);
}

function showLanguage() {
  if (state.profiles && state.instrument) setOptions(byId("language"), state.profiles.languages, state.instrument.language);
}

byId("new-sound-like").onchange = showLike;
byId("add-sound").onclick = () => change("add_sound", { sound: typed("name"), entry: entry() });
byId("remove-sound").onclick = () => change("remove_sound", { sound: byId("added-sounds").value });
byId("language").onchange = async () => (await ask("language", { name: byId("language").value })) || showLanguage();

watch("sounds", ({ likes, added, poses }) => {
  setOptions(byId("new-sound-like"), Object.keys(likes));
  setOptions(byId("added-sounds"), added);
  byId("removing-sound").hidden = !added.length;
  if (!byId("new-sound-shape").firstChild) byId("new-sound-shape").append(...Object.entries(poses).map(fingerList));
  showLike();
});
watch("instrument", ({ stops }) => setOptions(byId("new-sound-contact"), stops.slice(0, -1).map(({ name }) => name)));
for (const section of ["profiles", "instrument"]) watch(section, showLanguage);
