import { locale, phraseFor } from "./phrases.js";

export const canSpeak = "speechSynthesis" in globalThis;

/**
 * Read text aloud in the page's language, in a voice on this device if there is one.
 * @param {string} text
 */
export function speak(text) {
  /** @type {Record<string, string>} */
  const spoken = {
    "+": phraseFor("read aloud", "plus"),
    "=": phraseFor("read aloud", "equals"),
    "□": phraseFor("read aloud", "what"),
    "×": phraseFor("read aloud", "times"),
    J: phraseFor("read aloud", "jack"),
    Q: phraseFor("read aloud", "queen"),
    K: phraseFor("read aloud", "king"),
  };
  const utterance = new SpeechSynthesisUtterance(
    text.replace(/[+=□×]|\b[JQK]\b(?!\p{L}|['’])/gu, (mark) => spoken[mark]),
  );
  const { language, baseName } = new Intl.Locale(locale());
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
  utterance.voice = voices.find((voice) => voice.lang === navigator.language) ?? voices[0] ?? null;
  utterance.lang = utterance.voice?.lang ?? baseName;
  utterance.rate = 0.85;
  hush();
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (canSpeak && speechSynthesis.speaking) speechSynthesis.cancel();
}
