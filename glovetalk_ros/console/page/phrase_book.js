// The phrase book and the recent phrases: finding, saying and changing them.

import { ask, complain } from "./ask.js";
import { folded } from "./completion.js";
import { button, byId, element, replaceKeepingFocus, setText } from "./dom.js";
import { keycap } from "./layouts.js";
import { state, watch } from "./link.js";
import { fits, say } from "./speech.js";

const ALL = Symbol("All");
const RECENT = Symbol("Recent");
const MAX_SHOWN = 200;
const MAX_FILE_BYTES = 1024 * 1024;
const [search, dialog] = [byId("search"), byId("phrase-dialog")];
const fields = { text: byId("edit-text"), group: byId("edit-group"), key: byId("edit-key") };
let shelf = ALL;
let edited;

const book = () => state.phrases?.book ?? [];
const groups = () => [...new Set(book().map(({ group }) => group))];
const recent = () => (state.history?.recent ?? []).map((text) => ({ text }));
const isEditing = () => byId("edit-book").ariaPressed === "true";

function onShelf() {
  const wanted = folded(search.value).split(/\s+/).filter(Boolean);
  if (!wanted.length) return shelf === RECENT ? recent() : book().filter(({ group }) => shelf === ALL || group === shelf);
  const saved = new Set(book().map(({ text }) => text));
  const all = [...book(), ...recent().filter(({ text }) => !saved.has(text))];
  return all.filter(({ text, group = "" }) => wanted.every((word) => folded(`${text} ${group}`).includes(word)));
}

function tile(phrase) {
  const content = [phrase.key ? keycap(phrase.key) : "", " ", element("span", {}, phrase.text)];
  const press = ({ currentTarget }) => (isEditing() ? edit(phrase) : say(phrase.text, currentTarget));
  return element("li", {}, button(content, press, { title: phrase.text }));
}

function whyEmpty() {
  if (search.value.trim()) return "Nothing matches.";
  if (shelf !== RECENT) return "Type something in the Phrase box, then press Save.";
  return state.history?.on ? "What you say will appear here." : "What you say is not being kept.";
}

function markSaying() {
  const queued = new Set(state.speech?.queue.map(({ text }) => text));
  for (const each of byId("phrases").querySelectorAll("button")) each.classList.toggle("saying", queued.has(each.title));
}

function show() {
  const shelves = [ALL, RECENT, ...groups()];
  if (!shelves.includes(shelf)) shelf = ALL;
  const choose = (name) => () => {
    [shelf, search.value] = [name, ""];
    show();
  };
  const chip = (name) => button(name.description ?? name, choose(name), { ariaPressed: String(name === shelf && !search.value) });
  replaceKeepingFocus(byId("groups"), shelves.map(chip));
  const phrases = onShelf();
  replaceKeepingFocus(byId("phrases"), phrases.slice(0, MAX_SHOWN).map(tile));
  const more = phrases.length - MAX_SHOWN;
  setText(byId("no-phrases"), more > 0 ? `Search, or choose a group, for ${more} more.` : phrases.length ? "" : whyEmpty());
  byId("phrases").classList.toggle("editing", isEditing());
  byId("book-tools").hidden = !isEditing() || shelf === RECENT;
  byId("history-tools").hidden = shelf !== RECENT;
  markSaying();
}

/** A phrase with no group is not in the book yet. */
function edit(phrase) {
  edited = phrase;
  setText(byId("edit-title"), phrase.group ? "Change a saved phrase" : "Save to the book");
  const keyOption = (key) => {
    const holder = book().find((each) => each.key === key && each.key !== phrase.key);
    return new Option(holder ? `${key}, instead of “${holder.text.slice(0, 24)}”` : key, key);
  };
  fields.key.replaceChildren(new Option("None", ""), ...[..."123456789"].map(keyOption));
  byId("group-names").replaceChildren(...groups().map((name) => new Option(name)));
  fields.text.value = phrase.text;
  fields.group.value = phrase.group ?? (typeof shelf === "string" ? shelf : (groups()[0] ?? ""));
  fields.key.value = phrase.key ?? "";
  byId("delete-phrase").hidden = Boolean(phrase.typed);
  dialog.showModal();
  fields.text.focus();
}

const named = ({ text, group }) => (group ? { old_text: text, old_group: group } : {});

byId("edit-form").onsubmit = async (event) => {
  event.preventDefault();
  const values = { text: fields.text.value, group: fields.group.value, key: fields.key.value };
  if (fits(values.text, fields.text) && (await ask("save_phrase", { ...values, ...named(edited) }, fields.text))) dialog.close();
};

byId("delete-phrase").onclick = async () => {
  if (await (edited.group ? ask("delete_phrase", named(edited)) : ask("forget", { text: edited.text }))) dialog.close();
};

byId("import-file").onchange = async ({ target }) => {
  const [file] = target.files;
  const tell = (text) => complain(text, byId("import"));
  if (file.size >= MAX_FILE_BYTES) return tell("That file is over 1 MB, which is too big for a phrase book.");
  const body = await file.arrayBuffer();
  target.value = "";
  const answer = await fetch("phrases.txt", { method: "POST", body }).catch(() => null);
  if (!answer?.ok) return tell(answer ? await answer.text() : "The console does not answer.");
  const { added, problems } = await answer.json();
  if (problems.length) tell(`${added} added, and ${problems.length} left out. ${problems.slice(0, 3).join(" · ")}`);
  else if (!added) tell("Every phrase in that file is in the book already.");
};

byId("import").onclick = () => byId("import-file").click();
byId("new-phrase").onclick = () => edit({ text: byId("phrase").value, typed: true });
byId("edit-book").onclick = () => {
  byId("edit-book").ariaPressed = String(!isEditing());
  show();
};
byId("book-change").lastChild.onclick = () => ask("undo_phrases");
byId("keep-history").onchange = ({ target }) => ask("keep_history", { on: target.checked });
byId("forget").onclick = () => ask("forget");
search.oninput = show;

watch("speech", markSaying);
watch("phrases", ({ last_change }) => {
  byId("book-change").hidden = !last_change;
  setText(byId("book-change").firstChild, last_change);
  show();
});
// Recent phrases would otherwise change places under the finger that has just pressed one.
watch("history", ({ on, recent: texts }) => {
  byId("keep-history").checked = on;
  const shown = [...byId("phrases").querySelectorAll("button")].map(({ title }) => title);
  const onlyMoved = shown.length === Math.min(texts.length, MAX_SHOWN) && shown.includes(texts[0]);
  if (!onlyMoved && (shelf === RECENT || search.value)) show();
});
