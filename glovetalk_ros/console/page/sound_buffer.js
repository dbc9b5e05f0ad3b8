// Holds the samples between their arrival and the loudspeaker, for no longer than the network needs.
//
// The delay changes freely in a pause. During a sound it changes by repeating or skipping whole
// pitch periods, which follows the drift between the clocks and leaves the pitch alone.

const RING = 1 << 17;
const STALE_MS = 300; // sound this late is never played
const STEADY_MS = 100;
const MOST_DRIFT = 0.002;
const PAUSE_MS = 150; // longer than a stop's closure
const PERIOD_MS = [4, 17];
const MOST_REPEATED_MS = 60;
const SKIP_EVERY_MS = 60;
const FADE_MS = 1;
const SAFETY_MS = 1;
const REMEMBERED_S = 30;

/** Tells a backlog from live sound, by the wall clock, which counts a sleep too. */
class Freshness {
  #quickestMs = Infinity;
  #late = null;

  admits(transitMs, lengthMs, nowMs) {
    this.#quickestMs = Math.min(transitMs, this.#quickestMs + MOST_DRIFT * lengthMs);
    if (transitMs - this.#quickestMs > STALE_MS) {
      // A backlog comes in a rush. If blocks are late but keep their pace, a clock has slipped.
      if (!(Math.abs(transitMs - this.#late?.transitMs) < STEADY_MS)) this.#late = { transitMs, nowMs };
      if (nowMs - this.#late.nowMs < STALE_MS) return false;
      this.#quickestMs = transitMs;
    }
    this.#late = null;
    return true;
  }
}

/** How far the newest sample lags the output's clock: at best, and in all but the worst seconds. */
class Lag {
  #least = [Infinity, Infinity];
  #most = -Infinity;
  #spreads = [];
  #spread = 0;
  #second = 0;

  note(lag, second) {
    if (second !== this.#second) {
      this.#spreads = [...this.#spreads.slice(1 - REMEMBERED_S), this.#most - this.least];
      this.#spread = [...this.#spreads].sort((a, b) => b - a)[Math.ceil((this.#spreads.length - 1) / 6)];
      [this.#least, this.#most, this.#second] = [[this.#least[1], Infinity], -Infinity, second];
    }
    this.#least[1] = Math.min(this.#least[1], lag);
    this.#most = Math.max(this.#most, lag);
  }

  get least() {
    return Math.min(this.#least[0], this.#least[1]);
  }

  get usual() {
    return this.#spreads.length ? this.least + this.#spread : this.#most;
  }
}

export class SoundBuffer {
  gaps = 0; // times that a sound broke off for want of samples
  #ring = new Float32Array(RING);
  #rate;
  #stream;
  #freshness;
  #lag = null; // while no blocks are coming
  #pushedMs = 0;
  #filledMs = 0;
  // In samples: the span that has come, the next to play, and how many the output has taken.
  #begun = 0;
  #end = 0;
  #position = 0;
  #clock = 0;
  #quiet = 0;
  #repeated = 0;
  #skippedAt = 0;
  #halted = true;

  constructor(sampleRate) {
    this.#rate = sampleRate;
  }

  get delayMs() {
    return this.#lag ? (1000 * (this.#clock - this.#position - this.#lag.least)) / this.#rate : NaN;
  }

  /** `samples` has sixteen bits, and is empty for a block of silence. */
  push({ stream, first, count, samples }, nowMs) {
    if (stream !== this.#stream) [this.#stream, this.#freshness, this.#lag] = [stream, new Freshness(), null];
    const perMs = this.#rate / 1000;
    if (!this.#freshness.admits(nowMs - first / perMs, count / perMs, nowMs)) return;
    if (!this.#lag || first - this.#end > PERIOD_MS[1] * perMs) this.#begin(first);
    this.#pushedMs = nowMs;
    this.#repeated = Math.max(this.#repeated - count, 0);
    for (; this.#end < first + count; this.#end++) {
      const gain = Math.min((this.#end - this.#begun) / (FADE_MS * perMs), 1);
      this.#ring[this.#end % RING] = (gain * (samples[this.#end - first] ?? 0)) / 32768;
    }
  }

  fill(out, nowMs) {
    out.fill(0);
    if (nowMs - Math.min(this.#pushedMs, this.#filledMs) > STALE_MS) this.#lag = null;
    this.#filledMs = nowMs;
    if (!this.#lag) return;
    // After a short stall of the output itself, or a rush of blocks.
    if (this.#end - this.#position > this.#samples(STALE_MS + PAUSE_MS)) this.#begin(this.#end);
    const fade = this.#samples(FADE_MS);
    const needed = out.length + fade;
    this.#lag.note(this.#clock - this.#end, Math.floor(this.#clock / this.#rate));
    const excess = this.#clock - this.#position - this.#lag.usual - needed - this.#samples(SAFETY_MS);
    const spare = this.#end - this.#position - needed;
    this.#clock += out.length;

    if (this.#quiet >= this.#samples(PAUSE_MS)) {
      if (spare < 0 || excess < -out.length) return;
      this.#skipSilence(Math.min(excess, spare));
      // Falling back within a pause costs nothing, and is finer than waiting a whole turn.
      this.#play(out, Math.min(excess, 0));
    } else if (spare >= 0) {
      const due = this.#clock - this.#skippedAt > this.#samples(SKIP_EVERY_MS);
      const skips = due && Math.min(excess, spare) > this.#samples(PERIOD_MS[1]);
      if (skips) this.#skippedAt = this.#clock;
      this.#play(out, skips ? this.#period(1) : 0);
    } else if (!this.#halted && this.#repeated < this.#samples(MOST_REPEATED_MS) && this.#quiet < fade) {
      const back = this.#period(-1, out.length);
      this.#repeated -= back;
      this.#play(out, back);
    } else if (!this.#halted) {
      for (let i = 0; i < fade; i++) out[i] = this.#at(this.#position + i) * (1 - i / fade);
      this.gaps += this.#quiet < fade;
      this.#halted = true;
    }
  }

  #samples(ms) {
    return Math.round((ms * this.#rate) / 1000);
  }

  #at(index) {
    return this.#ring[(index + RING) % RING];
  }

  #begin(first) {
    this.#ring.fill(0);
    this.#lag = new Lag();
    this.#begun = this.#end = this.#position = first;
    this.#clock = this.#skippedAt = this.#repeated = 0;
    this.#quiet = Infinity;
    this.#halted = true;
  }

  #skipSilence(most) {
    for (let left = most; left > 0 && this.#at(this.#position) === 0; left--) this.#position++;
  }

  /** The jump, forward or back, to where the waveform is most like that just played. */
  #period(direction, shortest = 0) {
    const [least, most] = PERIOD_MS.map((ms) => Math.max(this.#samples(ms), shortest));
    let best = { likeness: -Infinity };
    for (let jump = direction * least; Math.abs(jump) <= most; jump += direction) {
      let product = 0;
      let energy = 1e-12;
      for (let index = this.#position - (most >> 1); index < this.#position; index += 3) {
        const there = this.#at(index + jump);
        product += this.#at(index) * there;
        energy += there * there;
      }
      const likeness = product / Math.sqrt(energy);
      if (likeness > best.likeness) best = { likeness, jump };
    }
    return best.jump;
  }

  /** Play on from `jump` samples away, fading over from where it was. */
  #play(out, jump) {
    const fade = this.#samples(FADE_MS);
    for (let i = 0; i < out.length; i++) {
      const here = this.#position + i;
      const old = this.#halted ? 0 : this.#at(here);
      out[i] = old + (this.#at(here + jump) - old) * Math.min(i / fade, 1);
      this.#quiet = out[i] === 0 ? this.#quiet + 1 : 0;
    }
    this.#position += jump + out.length;
    this.#halted = false;
  }
}
