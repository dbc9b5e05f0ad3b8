// Plays a tone through the page's buffer over a simulated network, in simulated time.
async ({ seconds = 12, jitterMs = 0, jitterUntilS = Infinity, drift = 0, pauses = false, held, frozen, slipAtS, soundS }) => {
  const { SoundBuffer } = await import("/page/sound_buffer.js");
  const [RATE, BLOCK, TURN, BURST, HZ] = [48000, 192, 128, 4, 123];
  const buffer = new SoundBuffer(RATE);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const within = (span, ms) => span && span[0] * 1000 <= ms && ms < span[1] * 1000;

  function tone(index) {
    const atS = index / RATE;
    const [from, to] = soundS ?? (pauses ? [Math.floor(atS) + 0.4, Math.floor(atS) + 1] : [0.1, Infinity]);
    const envelope = Math.max(Math.min((atS - from) / 0.02, (to - atS) / 0.02, 1), 0);
    return 16384 * envelope * Math.sin(2 * Math.PI * HZ * atS);
  }

  let [first, arrivalMs] = [0, 0];
  function post() {
    let madeMs = (1000 * (first + BLOCK)) / RATE / (1 + drift);
    if (madeMs > slipAtS * 1000) madeMs += 2000;
    const dueMs = madeMs + (madeMs < jitterUntilS * 1000 ? jitterMs * random() : 0);
    const stop = [held, frozen].find((span) => within(span, dueMs));
    // A backlog takes a little while to come through.
    arrivalMs = Math.max(arrivalMs + 0.1, stop ? stop[1] * 1000 : dueMs);
  }

  const out = new Float32Array(TURN);
  const found = { delaysMs: [], soundS: 0, lastSoundS: 0, biggestStep: 0, rises: 0 };
  let before = 0;
  post();
  for (let turn = 0; turn * TURN < seconds * RATE; turn++) {
    const nowMs = (1000 * (turn - (turn % BURST)) * TURN) / RATE;
    if (within(frozen, nowMs)) continue;
    for (; arrivalMs <= nowMs; first += BLOCK, post()) {
      const samples = Int16Array.from({ length: BLOCK }, (_, i) => tone(first + i));
      buffer.push({ stream: 1, first, count: BLOCK, samples: samples.some(Boolean) ? samples : [] }, arrivalMs);
    }
    buffer.fill(out, nowMs);
    for (const sample of out) {
      found.biggestStep = Math.max(found.biggestStep, Math.abs(sample - before));
      found.rises += before <= 0 && sample > 0;
      found.soundS += (sample !== 0) / RATE;
      before = sample;
    }
    if (out.some(Boolean)) found.lastSoundS = nowMs / 1000;
    found.delaysMs[Math.floor(nowMs / 1000)] = buffer.delayMs;
  }
  const toneStep = (0.5 * 2 * Math.PI * HZ) / RATE;
  return { ...found, gaps: buffer.gaps, roughness: found.biggestStep / toneStep, pitch: found.rises / found.soundS / HZ };
}
