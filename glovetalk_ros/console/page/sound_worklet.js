// The audio thread: plays the blocks that sound_worker.js hands it, and reports its delay.

import { SoundBuffer } from "./sound_buffer.js";

const REPORT_EVERY_S = 0.5;

class Loudspeaker extends AudioWorkletProcessor {
  #buffer = new SoundBuffer(sampleRate);
  #reportedS = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data: blocks }) => {
      blocks.onmessage = ({ data }) => this.#receive(data);
    };
  }

  #receive(bytes) {
    const [first] = new Float64Array(bytes, 0, 1);
    const [stream, count] = new Uint32Array(bytes, 8, 2);
    this.#buffer.push({ stream, first, count, samples: new Int16Array(bytes, 16) }, Date.now());
  }

  process(_inputs, [[out]]) {
    this.#buffer.fill(out, Date.now());
    if (currentTime - this.#reportedS >= REPORT_EVERY_S) {
      this.#reportedS = currentTime;
      this.port.postMessage({ bufferMs: this.#buffer.delayMs, gaps: this.#buffer.gaps });
    }
    return true;
  }
}

registerProcessor("loudspeaker", Loudspeaker);
