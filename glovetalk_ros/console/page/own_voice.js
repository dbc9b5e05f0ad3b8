// Reading sentences aloud, and having a voice learned from them.

import { ask, complain } from "./ask.js";
import { button, byId, element, setText } from "./dom.js";
import { state, watch } from "./link.js";
import { record } from "./microphone.js";

const METER_RANGE_DB = 60;

document.body.insertAdjacentHTML(
  "beforeend",
  `<dialog id="bank-dialog" aria-labelledby="bank-title">
    <form method="dialog" class="title"><h2 id="bank-title">Bank your speech</h2><button class="quiet">Close</button></form>
    <div class="stack">
      <p class="hint">Read each sentence in your everyday manner, in a quiet room. Each is saved at once, on the
        computer that runs Glove-Talk and nowhere else, so you can rest and come back.</p>
      <div class="field"><label for="bank-name">Call it</label><input id="bank-name" type="text" autocomplete="off" autocapitalize="none" spellcheck="false"></div>
      <p id="bank-count" class="hint"></p>
      <h3 id="bank-sentence" aria-live="polite"></h3>
      <meter id="bank-level" aria-label="Microphone level" low="0.5" high="0.98" optimum="0.8"></meter>
      <div class="row">
        <button id="bank-record" type="button" class="primary">Record</button>
        <button id="bank-listen" type="button">Listen</button>
        <button id="bank-back" type="button">Back</button>
        <button id="bank-next" type="button">Skip</button>
      </div>
      <p id="bank-status" role="status"></p>
      <div class="row">
        <button id="bank-learn" type="button">Learn it</button>
        <progress id="bank-progress" aria-label="Learning" hidden></progress>
      </div>
      <p id="bank-result" role="status"></p>
      <ul id="bank-set-aside" aria-label="Set aside"></ul>
    </div>
  </dialog>`,
);

const [dialog, name, recordButton, learnButton] = ["dialog", "name", "record", "learn"].map((id) => byId(`bank-${id}`));
const player = new Audio();
let reading;
let number = 0;
let recording; // "starting", and then the function that ends it
let unsent; // a recording that did not reach the console

const address = (more = {}) => `/reading?${new URLSearchParams({ name: reading.name, number, ...more })}`;
const tell = (text) => setText(byId("bank-status"), text);
const isLearning = () => state.own_voice?.phase === "learning";

function show() {
  const sentences = reading?.sentences ?? [];
  const read = sentences.filter((each) => each.read).length;
  const idle = reading && !recording && !unsent;
  setText(byId("bank-count"), reading ? `Sentence ${number + 1} of ${sentences.length}. ${read} recorded.` : "");
  setText(byId("bank-sentence"), sentences[number]?.text ?? "");
  setText(recordButton, unsent ? "Send again" : recording ? "Done" : sentences[number]?.read ? "Record again" : "Record");
  setText(learnButton, isLearning() ? "Pause" : reading?.learned ? "Learn it again" : "Learn it");
  recordButton.disabled = !reading;
  name.disabled = Boolean(recording || unsent);
  byId("bank-listen").disabled = !(idle && sentences[number].read);
  byId("bank-back").disabled = !idle || number === 0;
  byId("bank-next").disabled = !idle || number === sentences.length - 1;
  learnButton.disabled = !isLearning() && !(idle && read);
}

function goToUnread() {
  const after = reading.sentences.findIndex(({ read }, index) => !read && index >= number);
  const unread = after < 0 ? reading.sentences.findIndex(({ read }) => !read) : after;
  if (unread >= 0) number = unread;
}

async function open() {
  if (unsent) return;
  reading = await ask("reading", { name: name.value.trim() }, name);
  number = 0;
  if (reading) {
    localStorage.setItem("bank-name", reading.name);
    goToUnread();
  }
  show();
}

async function begin() {
  player.pause();
  recording = "starting";
  try {
    recording = await record((peak, seconds) => {
      byId("bank-level").value = Math.max(0, 1 + (20 * Math.log10(peak)) / METER_RANGE_DB);
      if (seconds >= reading.longest_s && recording) finish();
    });
    tell("Recording. Read the sentence, then press Done.");
    if (!dialog.open) abandon();
  } catch (error) {
    recording = undefined;
    complain(`The microphone cannot be used: ${error.message}`, recordButton);
  }
  show();
}

function end() {
  const sound = recording();
  recording = undefined;
  byId("bank-level").value = 0;
  return sound;
}

function abandon() {
  player.pause();
  if (typeof recording !== "function") return;
  end();
  tell("");
}

async function finish() {
  const { rate, samples } = (unsent ??= end());
  recording = "starting";
  try {
    const { fault } = await (await fetch(address({ rate }), { method: "POST", body: samples })).json();
    unsent = undefined;
    tell(fault ?? "Saved.");
    if (!fault) {
      reading.sentences[number].read = true;
      goToUnread();
    }
  } catch {
    tell("The console did not answer. This page still has the recording.");
  }
  recording = undefined;
  show();
}

function step(by) {
  number += by;
  tell("");
  show();
}

name.value = localStorage.getItem("bank-name") ?? "mine";
name.onchange = open;
dialog.onclose = abandon;
recordButton.onclick = () => recording === "starting" || (recording || unsent ? finish() : begin());
byId("bank-back").onclick = () => step(-1);
byId("bank-next").onclick = () => step(1);
byId("bank-listen").onclick = () => Object.assign(player, { src: address({ at: Date.now() }) }).play();
learnButton.onclick = () =>
  isLearning() ? ask("pause_learning") : ask("learn_voice", { name: reading.name, again: reading.learned }, learnButton);

byId("perform").append(
  button("Bank your speech", () => {
    dialog.showModal();
    open();
  }),
);

watch("own_voice", ({ name: whose, phase, done, set_aside }) => {
  Object.assign(byId("bank-progress"), { hidden: phase !== "learning", value: done });
  const news = {
    learning: `Learning ${whose}. You may close this and play meanwhile.`,
    paused: `Learning ${whose} has paused. It carries on from there next time.`,
    learned: `${whose} is ready. Choose it in the Perform tab.`,
  };
  setText(byId("bank-result"), news[phase]);
  byId("bank-set-aside").replaceChildren(...set_aside.map((line) => element("li", {}, line)));
  if (phase === "learned" && reading?.name === whose) reading.learned = true;
  show();
});
