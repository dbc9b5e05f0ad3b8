// Stepping: the words, the syllable that the next press will sing, and the way in and out.

import { ask, complain } from "./ask.js";
import { byId, element, mount } from "./dom.js";
import { holdWhilePressed, tapInstead } from "./holding.js";
import { lendKeys } from "./key_mode.js";
import { watch } from "./link.js";
import { fits } from "./speech.js";

mount("perform", `
  <h2>To your beat</h2>
  <div class="row">
    <button id="start-stepping" type="button">Tap it out</button>
    <p class="hint">Each key, tap or note then sings one syllable of what you typed.</p>
  </div>`);
const bar = mount("lyrics", `
  <div role="group" aria-label="Lyrics" hidden>
    <p id="syllables"></p>
    <button id="next-syllable" type="button" class="primary" data-plays>Sing next</button>
    <button type="button" value="back" data-plays>Back</button>
    <button type="button" value="restart">Restart</button>
    <button type="button" value="end">Done</button>
  </div>`);
const line = byId("syllables");

byId("start-stepping").onclick = ({ target }) => {
  const text = byId("phrase").value;
  if (!text.trim()) complain("Type the words in the Phrase box first.", target);
  else if (fits(text, target)) ask("step", { move: "start", text }, target);
};
for (const control of bar.querySelectorAll("[value]")) {
  control.onclick = () => ask("step", { move: control.value }, control);
}
holdWhilePressed(byId("next-syllable"), "pedal");

watch("lyrics", ({ syllables, next }) => {
  const stepping = syllables.length > 0;
  if (stepping === bar.hidden) {
    bar.hidden = !stepping;
    tapInstead(stepping);
    lendKeys("lyrics", stepping);
  }
  const mark = element("mark", { ariaCurrent: "true" }, syllables[next]?.trimEnd() ?? "");
  const rest = (syllables[next]?.endsWith(" ") ? " " : "") + syllables.slice(next + 1).join("");
  line.replaceChildren(element("span", {}, syllables.slice(0, next).join("")), mark, rest);
  line.scrollLeft = mark.offsetLeft - line.clientWidth / 4;
});
