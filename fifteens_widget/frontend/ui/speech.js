const SPOKEN = { "+": "plus", "=": "equals", "□": "what", "×": "times" };
const COURTS = { J: "jack", Q: "queen", K: "king" };

export const canSpeak = "speechSynthesis" in globalThis;

/**
 * Read text aloud, in a voice on this device if there is one.
 * @param {string} text
 */
export function speak(text) {
  const words = text.replace(/[+=□×]|\b[JQK]\b/g, (mark) =>
    Reflect.get({ ...SPOKEN, ...COURTS }, mark),
  );
  const utterance = new SpeechSynthesisUtterance(words);
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && /^en/.test(v.lang));
  utterance.voice = voices.find((voice) => voice.lang === navigator.language) ?? voices[0] ?? null;
  utterance.lang = utterance.voice?.lang ?? "en-GB";
  utterance.rate = 0.85;
  hush();
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (canSpeak && speechSynthesis.speaking) speechSynthesis.cancel();
}
