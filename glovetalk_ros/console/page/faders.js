// The pitch and volume faders. The mouse wheel over the pad moves pitch too.

import { byId, setText } from "./dom.js";
import { send, state, watch } from "./link.js";

const SEMITONES_PER_WHEEL_PX = 0.01;
const [pitch, volume] = [byId("pitch"), byId("volume")];

pitch.oninput = () => send("move", { semitones: pitch.valueAsNumber });
volume.oninput = () => send("move", { volume: volume.valueAsNumber });

byId("own-tune").onclick = () => send("move", { own_tune: !state.tune.own });
watch("tune", ({ own, sings }) => {
  Object.assign(byId("own-tune"), { ariaPressed: String(own && !sings), disabled: sings || pitch.disabled });
});

byId("pad").addEventListener("wheel", (event) => {
  if (pitch.disabled || event.ctrlKey) return;
  event.preventDefault();
  pitch.valueAsNumber -= event.deltaY * SEMITONES_PER_WHEEL_PX;
  pitch.oninput();
});

watch("instrument", ({ slots, semitones }) => {
  Object.assign(pitch, { min: -semitones, max: semitones, disabled: !slots.includes("tracker") });
  volume.disabled = !slots.includes("pedal");
});

function show(fader, value) {
  if (Math.abs(fader.value - value) > fader.step / 2 && !fader.matches(":active")) fader.value = value;
}

// A fader whose slot belongs to a device follows that device.
watch("live", ({ faders, hand, ghost }) => {
  show(pitch, pitch.disabled ? hand.semitones : faders.semitones);
  show(volume, volume.disabled ? hand.pedal : faders.volume);
  setText(byId("volume-value"), `${Math.round(100 * volume.value)}%`);
  byId("ghost-pitch").hidden = !ghost;
  if (ghost) byId("ghost-pitch").style.setProperty("--level", 0.5 + ghost.semitones / pitch.max / 2);
});
