// The Phrase box, the saved phrases, and what the player keeps live while the performer speaks.

import { byId, element, keycap, replaceKeepingFocus } from "./dom.js";
import { send, state, update, watch } from "./link.js";

const box = byId("phrase");
const keepLive = [...byId("keep-live").elements];

export function speak(text) {
  send("say", { text, pace: byId("pace").valueAsNumber });
}

function save(key) {
  if (box.value.trim()) return send("save_phrase", { key, text: box.value });
  update({ notice: "Type the phrase in the Phrase box first." });
  box.focus();
}

function row([key, text]) {
  const button = element("button", { className: text ? "phrase" : "phrase free", type: "button", title: text });
  button.append(keycap(key), " ", text || "Save the typed phrase here");
  button.onclick = () => (text ? speak(text) : save(key));
  const remove = element("button", { className: "remove", type: "button", ariaLabel: `Clear key ${key}` }, "×");
  remove.onclick = () => send("save_phrase", { key, text: "" });
  return element("li", {}, button, text ? remove : "");
}

byId("phrase-form").onsubmit = (event) => {
  event.preventDefault();
  speak(box.value);
  // The player's own part is played on keys that the box would swallow.
  if (state.settings?.keep_live.length) byId("pad").focus();
  else box.select();
};

byId("stop-phrase").onclick = () => speak("");

byId("keep-live").onchange = () => {
  const others = state.settings.keep_live.filter((part) => !keepLive.some(({ value }) => value === part));
  const chosen = keepLive.filter(({ checked }) => checked).map(({ value }) => value);
  send("keep_live", { parts: [...others, ...chosen] });
};

watch("phrases", (phrases) => replaceKeepingFocus(byId("phrases"), Object.entries(phrases).map(row)));

watch("settings", ({ keep_live }) => {
  for (const check of keepLive) check.checked = keep_live.includes(check.value);
});
