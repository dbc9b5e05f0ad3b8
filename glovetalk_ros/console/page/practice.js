// Lessons: choose one, hear it, follow the ghost, and read the score.

import { byId, element, keycap, setText } from "./dom.js";
import { send, state, watch } from "./link.js";

const VERDICTS = { right: "✓", sharp: "♯", flat: "♭", wrong: "✕", missed: "✕" };
const [choice, speed, track] = [byId("lesson"), byId("speed"), byId("track")];

function start(action) {
  send(action, { lesson: choice.value, speed: speed.valueAsNumber, text: byId("phrase").value });
}

function showTip() {
  const lessons = state.lessons.flatMap((stage) => stage.lessons);
  const { target, tip } = lessons.find(({ id }) => id === choice.value);
  setText(byId("lesson-tip"), target ? `“${target}” ${tip}` : tip);
}

function showSpeed() {
  setText(byId("speed-value"), `${Math.round(100 * speed.value)}%`);
}

function chip({ sound, key, starts_word, note, verdict, heard }) {
  const item = element("li", { className: verdict ?? "" }, element("b", {}, sound));
  item.classList.toggle("word-start", starts_word);
  if (note) item.append(element("small", {}, note));
  if (verdict) {
    const ariaLabel = heard ? `heard ${heard}` : verdict;
    item.append(element("small", { role: "img", ariaLabel, title: ariaLabel }, `${VERDICTS[verdict]} ${heard}`));
  } else if (key && state.instrument.slots.length) {
    item.append(keycap(key));
  }
  return item;
}

choice.onchange = showTip;
speed.oninput = showSpeed;
showSpeed();
byId("listen").onclick = () => start("listen");
byId("stop-lesson").onclick = () => send("stop_lesson");
byId("attempt").onclick = () => {
  start("attempt");
  byId("pad").focus();
};

watch("lessons", (stages) => {
  const lessons = stages.flatMap((stage) => stage.lessons);
  const chosen = choice.value || (lessons.find(({ passed }) => !passed) ?? lessons[0]).id;
  const option = ({ id, title, best, passed }) =>
    new Option(best === null ? title : `${title} (${best}%${passed ? ", passed" : ""})`, id);
  choice.replaceChildren(
    ...stages.map(({ title, lessons }) => element("optgroup", { label: title }, ...lessons.map(option))),
  );
  choice.value = chosen;
  showTip();
  byId("stages").replaceChildren(...stages.map(({ title, lessons }) => {
    const passed = lessons.filter((lesson) => lesson.passed).length;
    const count = element("span", { className: "value" }, `${passed} of ${lessons.length}`);
    return element("li", { className: passed === lessons.length ? "passed" : "" }, title, count);
  }));
});

watch("practice", ({ status, sounds }) => {
  setText(byId("lesson-status"), status);
  track.replaceChildren(...sounds.map(chip));
  byId("practise").scrollTop = 0;
});

watch("live", ({ ghost }) => {
  const [before, now] = [track.querySelector(".now"), track.children[ghost?.index]];
  if (before === now) return;
  before?.classList.remove("now");
  now?.classList.add("now");
  // Only the panel scrolls: moving the page would take the pad from under a finger.
  const panel = byId("practise");
  if (now) panel.scrollTop = now.offsetTop + 2.2 * now.offsetHeight - panel.clientHeight;
});
