// Recording takes, and the list of them.

import { ask, complain } from "./ask.js";
import { button, byId, element, replaceKeepingFocus, setText } from "./dom.js";
import { request, state, watch } from "./link.js";
import { chooseLesson } from "./practice.js";

const RECORD_LABELS = { starting: "Getting ready…", running: "End recording", ending: "Keeping…" };
const REPLAY_LABELS = { starting: "…", running: "■" };
const [record, dialog, nameBox] = ["record", "take-dialog", "take-name"].map(byId);
let opened;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function row({ name, duration_s, start_ns, has_words }) {
  const { take, phase } = state.take_jobs?.replay ?? {};
  const playing = take === name;
  const replay = () => ask("replay", { name: playing ? "" : name, live: byId("replay-live").checked });
  const length = element("span", { className: "value hint" }, duration_s === null ? "" : clock(Math.round(duration_s)));
  const open = () => {
    opened = nameBox.value = name;
    Object.assign(byId("practise-take"), { hidden: !has_words, value: `take-${start_ns}` });
    dialog.showModal();
    nameBox.select();
  };
  return element(
    "li",
    { className: "row" },
    button(playing ? REPLAY_LABELS[phase] : "▶", replay, { className: playing ? "primary" : "", ariaLabel: `${playing ? "End" : "Replay"} ${name}` }),
    button([element("span", {}, name), length, element("span", { ariaHidden: "true" }, "⋯")], open, { className: "quiet take", title: "Name, download or delete it" }),
  );
}

function showList() {
  const { listed = [], deleted = "" } = state.takes ?? {};
  replaceKeepingFocus(byId("takes"), listed.map(row));
  byId("no-takes").hidden = listed.length > 0;
  byId("replay-live").parentNode.hidden = !listed.length;
  byId("take-change").hidden = !deleted;
  setText(byId("take-change").firstChild, `Deleted “${deleted}”`);
}

async function rename() {
  const to = nameBox.value.trim().replace(/\s+/g, " ");
  if (to !== opened && !(await ask("rename_take", { name: opened, to }, nameBox))) return false;
  opened = to;
  return true;
}

async function download({ currentTarget: control }) {
  if (!(await rename())) return;
  const name = opened;
  Object.assign(control, { disabled: true, textContent: "Making it…" });
  const answer = await fetch(`take.wav?${new URLSearchParams({ name })}`).catch(() => null);
  if (answer?.ok) {
    const href = URL.createObjectURL(await answer.blob());
    element("a", { href, download: `${name}.wav` }).click();
    setTimeout(URL.revokeObjectURL, 60000, href);
  } else {
    complain(answer ? await answer.text() : "The console does not answer.", control);
  }
  Object.assign(control, { disabled: false, textContent: "Download" });
}

record.onclick = () => ask("record", { on: !state.take_jobs?.record });
byId("take-change").lastChild.onclick = () => ask("undo_takes");
byId("download-take").onclick = download;
byId("practise-take").onclick = async ({ currentTarget: { value } }) => {
  if (!(await rename())) return;
  dialog.close();
  chooseLesson(value);
};
byId("delete-take").onclick = async () => (await ask("delete_take", { name: opened })) && dialog.close();
byId("take-form").onsubmit = async (event) => {
  event.preventDefault();
  if (await rename()) dialog.close();
};

// A command may have put a take on the shelf meanwhile.
watch("tab", (tab) => ["practise", "perform"].includes(tab) && state.connected && request("list_takes"));
watch("takes", showList);
watch("take_jobs", (jobs) => {
  const phase = jobs.record?.phase;
  setText(record, RECORD_LABELS[phase] ?? "Record");
  setText(byId("take-status"), phase === "running" ? "● Recording" : phase === "starting" ? "Do not play yet." : "");
  record.classList.toggle("alarm", phase === "running");
  byId("perform-tab").classList.toggle("recording", phase === "running");
  showList();
});
