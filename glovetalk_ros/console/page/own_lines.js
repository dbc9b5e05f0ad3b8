// Recording a line at the microphone, which becomes a lesson with its timing and tune.

import { complain } from "./ask.js";
import { byId, setText } from "./dom.js";
import { watch } from "./link.js";
import { record } from "./microphone.js";
import { chooseLesson, setPrompt } from "./practice.js";

const LONGEST_S = 30;
const [control, words] = ["record-line", "own-words"].map(byId);
let end;

function show(label, text, busy = false) {
  setText(control, label);
  setPrompt(text);
  control.disabled = busy;
  control.classList.toggle("alarm", Boolean(end));
}

function stop() {
  const sound = end();
  end = undefined;
  return sound;
}

async function begin() {
  if (!words.value.trim()) return complain("Type the words that you will say.", words);
  show("Record it", "Wait for the microphone…", true);
  try {
    end = await record((_, seconds) => seconds >= LONGEST_S && end && finish());
    show("Done", "Recording. Say the words, then press Done.");
    abandonIfHidden();
  } catch (error) {
    show("Record it", "");
    complain(`The microphone cannot be used: ${error.message}`, control);
  }
}

async function finish() {
  const { rate, samples } = stop();
  show("Record it", "Making the lesson…", true);
  const address = `/line?${new URLSearchParams({ text: words.value, rate })}`;
  const { lesson, fault } = await fetch(address, { method: "POST", body: samples })
    .then((answer) => answer.json())
    .catch(() => ({ fault: "The console does not answer." }));
  show("Record it", "");
  if (fault) complain(fault, control);
  else chooseLesson(lesson);
}

/** The microphone is never on without its button in view. */
function abandonIfHidden() {
  if (!end || control.checkVisibility()) return;
  stop();
  show("Record it", "");
}

control.onclick = () => (end ? finish() : begin());
watch("tab", abandonIfHidden);
byId("lesson").addEventListener("change", () => setTimeout(abandonIfHidden));
