// The voice, the scale, the pace, and what the player keeps live. Each shows what is really in use.

import { ask } from "./ask.js";
import { byId, setOptions, setText } from "./dom.js";
import { state, watch } from "./link.js";
import { isPhone } from "./tabs.js";

const pace = byId("pace");
const keepLive = [...byId("keep-live").elements];

function show({ voice, voices, scale, scales, keep_live, pace: chosenPace }) {
  setOptions(byId("voice"), voices, voice);
  setOptions(byId("scale"), scales, scale);
  for (const check of keepLive) check.checked = keep_live.includes(check.value);
  const kept = keepLive.filter(({ checked }) => checked).map(({ parentNode }) => parentNode.textContent);
  setText(byId("manner").firstElementChild, ["Pace and help", ...kept].join(" · "));
  if (!pace.matches(":active")) pace.value = chosenPace;
  setText(byId("pace-value"), `${Math.round(100 * chosenPace)}%`);
}

async function choose(action, fields, control) {
  if (!(await ask(action, fields, control)) && state.settings) show(state.settings);
}

for (const name of ["voice", "scale"]) {
  byId(name).onchange = ({ target }) => choose(name, { name: target.value }, target);
}

pace.oninput = () => choose("pace", { pace: pace.valueAsNumber }, pace);

byId("keep-live").onchange = ({ target }) => {
  const others = state.settings.keep_live.filter((part) => !keepLive.some(({ value }) => value === part));
  const chosen = keepLive.filter(({ checked }) => checked).map(({ value }) => value);
  choose("keep_live", { parts: [...others, ...chosen] }, target);
};

byId("manner").open = !isPhone;
watch("settings", show);
