// Lessons: choose one, hear it, follow the ghost, and read the score.

import { ask } from "./ask.js";
import { byId, element, sentence, setText } from "./dom.js";
import { lendKeys } from "./key_mode.js";
import { keycap } from "./layouts.js";
import { request, state, watch } from "./link.js";
import { showTab } from "./tabs.js";

const VERDICTS = { right: "✓", sharp: "♯", flat: "♭", wrong: "✕", missed: "✕" };
const USUAL_PROMPT = "Listen, and then try it.";
const [choice, speed, track, ownWords] = ["lesson", "speed", "track", "own-words"].map(byId);
let shownCount = 0;
let wanted;
let prompt = USUAL_PROMPT;

const chosen = () => ({ lesson: choice.value, speed: speed.valueAsNumber, text: ownWords.value });

function showSounds(status, sounds) {
  shownCount++;
  setText(byId("lesson-status"), status || prompt);
  const words = [];
  for (const sound of sounds) {
    if (sound.word || !words.length) words.push(element("li", {}, element("span", {}, sound.word), element("ol")));
    words.at(-1).lastChild.append(chip(sound));
  }
  track.replaceChildren(...words);
}

/** What the status says whenever no lesson has anything to tell. */
export function setPrompt(text) {
  prompt = text || USUAL_PROMPT;
  setText(byId("lesson-status"), prompt);
}

/** The chosen lesson, with nothing left over from another. */
async function showLesson() {
  if (state.tab !== "practise" || !choice.value || state.practice?.phase) return;
  const { has_words, tip, keys } = state.lessons.flatMap((stage) => stage.lessons).find(({ id }) => id === choice.value);
  setText(byId("lesson-tip"), state.instrument?.slots.includes("glove") ? keys : tip);
  byId("own-line").hidden = has_words;
  showSounds("", []);
  const count = shownCount;
  const { result, error } = await request("preview", chosen());
  if (count !== shownCount) return;
  if (result) showSounds("", result);
  else if (has_words) showSounds(sentence(error), []);
}

function showSpeed() {
  setText(byId("speed-value"), `${Math.round(100 * speed.value)}%`);
}

function chip({ sound, key, note, verdict, heard }) {
  const item = element("li", { className: verdict ?? "" }, element("b", {}, sound));
  if (note) item.append(element("small", {}, note));
  if (verdict) {
    const ariaLabel = heard ? `heard ${heard}` : verdict;
    item.append(element("small", { role: "img", ariaLabel, title: ariaLabel }, `${VERDICTS[verdict]} ${heard}`));
  } else if (key && state.instrument.slots.length) {
    item.append(keycap(key));
  }
  return item;
}

async function changeLesson() {
  if (state.practice?.phase) await ask("stop");
  state.practice = undefined;
  showLesson();
}

/** Open this lesson now, or as soon as it is listed. */
export function chooseLesson(id) {
  wanted = id;
  if (![...choice.options].some(({ value }) => value === id)) return;
  [choice.value, wanted] = [id, undefined];
  showTab("practise");
  changeLesson();
}

choice.onchange = changeLesson;
ownWords.oninput = showLesson;
speed.oninput = showSpeed;
showSpeed();
byId("listen").onclick = () => ask("listen", chosen());
let attempts = 0;
byId("attempt").onclick = async () => {
  const borrower = `attempt ${++attempts}`;
  setText(byId("lesson-status"), "Get ready…");
  const answered = ask("attempt", chosen());
  lendKeys(borrower, true);
  if (!(await answered)) showLesson();
  lendKeys(borrower, false);
};
watch("connected", () => (state.practice = undefined));
for (const section of ["tab", "instrument"]) watch(section, () => state.practice || showLesson());

watch("lessons", (stages) => {
  const lessons = stages.flatMap((stage) => stage.lessons);
  const isFirst = !lessons.some(({ id }) => id === choice.value);
  const current = !isFirst ? choice.value : (lessons.find(({ passed }) => !passed) ?? lessons[0]).id;
  const option = ({ id, title, best, passed }) =>
    new Option(best === null ? title : `${title} (${best}%${passed ? ", passed" : ""})`, id);
  choice.replaceChildren(
    ...stages.map(({ title, lessons }) => element("optgroup", { label: title }, ...lessons.map(option))),
  );
  choice.value = current;
  if (isFirst) showLesson();
  if (wanted) chooseLesson(wanted);
  byId("stages").replaceChildren(...stages.map(({ title, lessons }) => {
    const passed = lessons.filter((lesson) => lesson.passed).length;
    const count = element("span", { className: "value" }, `${passed} of ${lessons.length}`);
    return element("li", { className: passed === lessons.length ? "passed" : "" }, title, count);
  }));
});

watch("practice", (practice) => {
  if (practice?.lesson !== choice.value) return;
  showSounds(practice.status, practice.sounds);
  byId("practise").scrollTop = 0;
});

watch("live", ({ ghost }) => {
  const [before, now] = [track.querySelector(".now"), track.querySelectorAll("li li")[ghost?.index]];
  if (before === now) return;
  before?.classList.remove("now");
  now?.classList.add("now");
  // Only the panel scrolls: moving the page would take the pad from under a finger.
  const panel = byId("practise");
  if (now) panel.scrollTop = now.offsetTop + 2 * now.offsetHeight - panel.clientHeight;
});
