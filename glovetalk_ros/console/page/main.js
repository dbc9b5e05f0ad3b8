// Each module attaches itself to its part of the page.

import "./chart.js";
import "./faders.js";
import "./gamepad.js";
import "./keyboard.js";
import "./keys.js";
import "./meters.js";
import "./modes.js";
import "./pad.js";
import "./perform.js";
import "./phrases.js";
import "./practice.js";
import "./spectrogram.js";
import "./status.js";
import "./training.js";
import { connect } from "./link.js";

connect();
