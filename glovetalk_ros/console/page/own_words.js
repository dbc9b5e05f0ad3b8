// Fixing how a word or a name is said.

import { ask } from "./ask.js";
import { button, byId, element, replaceKeepingFocus, setText } from "./dom.js";
import { chosenWords } from "./phrase_box.js";
import { say } from "./speech.js";

const [word, saying] = [byId("word"), byId("saying")];

const hear = (text) => say(text, saying, { trial: true });

function row([written, said]) {
  const pick = () => {
    [word.value, saying.value] = [written, said];
    saying.focus();
  };
  // It goes back to the boxes, so that one press puts it back.
  const remove = async () => {
    if (!(await ask("remove_word", { word: written }))) return;
    pick();
    setText(byId("word-status"), `Removed “${written}”. Keep it again to undo that.`);
    showWords();
  };
  return element(
    "li",
    { className: "row" },
    button([element("b", {}, written), ` ${said}`], pick, { className: "quiet" }),
    button("✕", remove, { className: "quiet", ariaLabel: `Remove “${written}”` }),
  );
}

async function showWords() {
  const words = await ask("list_words", {}, word);
  if (words) replaceKeepingFocus(byId("own-word-list"), Object.entries(words).map(row));
  return words;
}

byId("fix-word").onclick = async () => {
  const written = byId("phrase").value.slice(...chosenWords()).replaceAll("*", "");
  [word.value, saying.value] = [written, ""];
  setText(byId("word-status"), "");
  byId("word-dialog").showModal();
  (written ? saying : word).focus();
  const words = await showWords();
  if (words && Object.hasOwn(words, written)) saying.value ||= words[written];
};

byId("word-form").onsubmit = async (event) => {
  event.preventDefault();
  const written = word.value;
  const phonemes = await ask("add_word", { word: written, saying: saying.value }, written.trim() ? saying : word);
  if (!phonemes) return;
  setText(byId("word-status"), `“${written}” is now said ${phonemes}.`);
  showWords();
};

byId("hear-word").onclick = () => hear(word.value);
