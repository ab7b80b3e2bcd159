/** @import { AnyApp } from "../types.d.ts" */

const LOUDNESS = 0.07;
const NOTE_SECONDS = 0.28;
const GAP_SECONDS = 0.085;

/** @type {Record<string, number[] | undefined>} Pitches in hertz, from one pentatonic scale. */
const TUNES = {
  deal: [392, 523],
  move: [523],
  clear: [659, 784],
  undo: [392],
  refused: [262],
  stuck: [330, 262],
  won: [523, 659, 784, 1047],
};

/**
 * A few soft notes for each thing that happens. They are made here, so there is nothing to fetch.
 * @param {AnyApp} app
 * @param {() => boolean} isOn
 * @param {() => unknown} progress changes with each move
 * @returns {() => void} plays a sample
 */
export function createSounds(app, isOn, progress) {
  /** @type {AudioContext | null} */
  let audio = null;
  const wake = () => {
    if (!isOn() || typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    audio.resume();
  };
  // A browser lets sound start only during a tap or a key press.
  for (const gesture of ["pointerup", "keydown"]) app.root.addEventListener(gesture, wake, true);
  app.signal.addEventListener("abort", () => audio?.close());

  /** @param {string} event */
  const play = (event) => {
    for (const [index, pitch] of (TUNES[event] ?? []).entries()) {
      if (audio && isOn()) strike(audio, pitch, audio.currentTime + index * GAP_SECONDS);
    }
  };
  const news = () => JSON.stringify([app.snapshot.key, app.snapshot.notice.text, progress()]);
  let heard = news();
  let { remark } = app;
  app.onRender(() => {
    if (news() !== heard) play(app.snapshot.notice.event);
    else if (app.remark !== remark && app.remark?.event === "refused") play("refused");
    heard = news();
    remark = app.remark;
  });
  return () => {
    wake();
    play("clear");
  };
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} start
 */
function strike(audio, frequency, start) {
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.012);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}
