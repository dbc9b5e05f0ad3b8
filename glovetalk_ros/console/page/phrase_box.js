// The Phrase box: sending, recalling, completing and stressing what is typed.

import { complain } from "./ask.js";
import { completions } from "./completion.js";
import { button, byId, element } from "./dom.js";
import { state, watch } from "./link.js";
import { fits, say } from "./speech.js";

const WORD = /[\p{L}\p{M}\p{N}'’*-]/u;
const box = byId("phrase");
let recalled = -1;

function write(text) {
  box.value = text;
  showCompletions();
}

/** Where the selection, or else the word at the cursor, starts and ends. */
export function chosenWords() {
  let { selectionStart: start, selectionEnd: end, value } = box;
  while (start < end && /\s/.test(value[start])) start++;
  while (start < end && /\s/.test(value[end - 1])) end--;
  if (start === end && !WORD.test(value[end] ?? "")) {
    while (end > 0 && !WORD.test(value[end - 1])) start = --end;
  }
  while (start > 0 && WORD.test(value[start - 1])) start--;
  while (end < value.length && WORD.test(value[end])) end++;
  return [start, end];
}

function stress() {
  const [start, end] = chosenWords();
  const words = box.value.slice(start, end);
  if (!words) return complain("Type a phrase first, and put the cursor in the word to stress.");
  const plain = words.replaceAll("*", "");
  box.setRangeText(words === plain ? `*${plain}*` : plain, start, end);
  box.setSelectionRange(box.value.length, box.value.length);
}

function showCompletions() {
  const own = [...(state.history?.recent ?? []), ...(state.phrases?.book ?? []).map(({ text }) => text)];
  const offers = completions(box.value, own).map(({ shown, text }) => button(shown, () => write(text), { title: text }));
  const hint = element("p", { className: "hint" }, box.value ? "" : "Completions from your own words appear here.");
  byId("completions").replaceChildren(...(offers.length ? offers : [hint]));
}

byId("phrase-form").onsubmit = async (event) => {
  event.preventDefault();
  const text = box.value;
  if (!text.trim() || !fits(text, box)) return;
  // At once, so that the next phrase can be typed. One that is refused comes back.
  write("");
  recalled = -1;
  if (!(await say(text, box))) write(box.value ? `${text} ${box.value}` : text);
};

box.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const recent = state.history?.recent ?? [];
  if (step && box.value === (recent[recalled] ?? "")) {
    recalled = Math.max(-1, Math.min(recalled + step, recent.length - 1));
    write(recent[recalled] ?? "");
    event.preventDefault();
  } else if (event.key === "ArrowRight" && !event.shiftKey && box.selectionStart === box.value.length) {
    byId("completions").querySelector("button")?.checkVisibility() && byId("completions").firstChild.click();
  }
});

box.oninput = () => {
  recalled = -1;
  showCompletions();
  fits(box.value, box);
};
byId("stress").onclick = stress;
for (const section of ["history", "phrases"]) watch(section, showCompletions);
