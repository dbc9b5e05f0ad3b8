// Each module attaches itself to its part of the page.

import "./presses.js";
import "./awake.js";
import "./camera.js";
import "./chart.js";
import "./choices.js";
import "./faders.js";
import "./gamepad.js";
import "./guide.js";
import "./keyboard.js";
import "./keys.js";
import "./lyrics.js";
import "./meters.js";
import "./own_lines.js";
import "./own_sounds.js";
import "./own_voice.js";
import "./own_words.js";
import "./pad.js";
import "./pairing.js";
import "./phrase_book.js";
import "./phrase_box.js";
import "./practice.js";
import "./sound.js";
import "./spectrogram.js";
import "./status.js";
import "./takes.js";
import "./training.js";
import { connect } from "./link.js";

connect();
