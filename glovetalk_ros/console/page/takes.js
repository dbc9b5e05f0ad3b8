// Recording and replaying takes.

import { byId, setOptions, setText } from "./dom.js";
import { send, state, watch } from "./link.js";

byId("record").onclick = () => send("record", { on: !state.takes.recording });
byId("replay").onclick = () => send("replay", { name: state.takes.replaying ? "" : byId("take").value });

watch("takes", ({ names, recording, replaying, status }) => {
  const select = byId("take");
  setOptions(select, names, names.length > select.length ? names[0] : select.value);
  setText(byId("record"), recording ? "Stop recording" : "Record");
  setText(byId("replay"), replaying ? "Stop replay" : "Replay");
  setText(byId("take-status"), status);
  byId("perform-tab").classList.toggle("recording", recording);
  byId("record").classList.toggle("primary", recording);
  byId("replay").disabled = !names.length;
});
