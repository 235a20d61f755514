// The page's sounds, which are made here and so need no files.

/**
 * Each sound's notes: the pitch in hertz, and the start and the length in seconds.
 * @type {Record<string, [number, number, number][]>}
 */
const SOUNDS = {
  move: [[210, 0, 0.07], [640, 0, 0.03]],
  notice: [[390, 0, 0.12], [330, 0.11, 0.18]],
  success: [[523, 0, 0.18], [659, 0.1, 0.18], [784, 0.2, 0.4]],
  end: [[392, 0, 0.2], [294, 0.16, 0.4]],
};
const VOLUME = 0.16;

/** @type {AudioContext | undefined} */
let context;

/** @param {[number, number, number][]} notes */
function play(notes) {
  // Before a first tap the browser would hold the sound back, and play it late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [frequency, delay, length] of notes) {
    const start = context.currentTime + delay;
    const [tone, level] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Plays a sound for each `sound-NAME` event on the document. Each waits for its own task, after the move is drawn. */
export function listenForSounds() {
  for (const [name, notes] of Object.entries(SOUNDS)) {
    document.addEventListener(`sound-${name}`, () => setTimeout(play, 0, notes));
  }
}
