// Recording from the microphone as it is, with none of the processing that calls use.

const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Resolves, once sound is arriving, with a function that ends the recording and returns it. */
export async function record(onBlock) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
  const context = new AudioContext();
  const blocks = [];
  const end = () => {
    for (const track of stream.getTracks()) track.stop();
    context.close();
    return { rate: context.sampleRate, samples: new Blob(blocks) };
  };
  try {
    await context.audioWorklet.addModule("/page/microphone_worklet.js");
    const tap = new AudioWorkletNode(context, "tap", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" });
    tap.port.onmessage = ({ data }) => {
      blocks.push(Int16Array.from(data, (sample) => 32767 * Math.max(-1, Math.min(1, sample))));
      onBlock(Math.max(...data.map(Math.abs)), (blocks.length * data.length) / context.sampleRate);
    };
    context.createMediaStreamSource(stream).connect(tap);
  } catch (error) {
    end();
    throw error;
  }
  return end;
}
