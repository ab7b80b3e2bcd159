// The device's voices, and how a sum is said. Screens use narrator.js.

import { cardLetters, languageAttributes, phraseFor } from "./phrases.js";

/** Apple's joke and robot voices, which it lists among the others, and often first. */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice|^(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|good news|grandma|grandpa|hysterical|jester|junior|kathy|organ|pipe organ|princess|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;
/** Arabic's "and" is written against the card's letter that follows it. */
const SIGN_OR_WORD = /[+−=□×]|\p{Script=Arabic}+|[\p{L}'’]+/gu;
const RATE = 0.85;

const synthesis = () => /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

/** An ordinary voice for the page's language. One that sends the text to a server is not used. */
export function voice() {
  const [language] = languageAttributes().lang.split("-");
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-");
  const voices = (synthesis()?.getVoices() ?? []).filter(
    (each) =>
      each.localService &&
      tagOf(each).split("-")[0].toLowerCase() === language &&
      !NOVELTY.test(each.name) &&
      !NOVELTY.test(each.voiceURI),
  );
  const local = voices.filter((each) => navigator.languages.includes(tagOf(each)));
  const best = local.length > 0 ? local : voices;
  return best.find((each) => each.default) ?? best[0];
}

/**
 * Say this in place of whatever is being said.
 * @param {string} text
 * @param {() => void} onStart
 */
export function speak(text, onStart) {
  const chosen = voice();
  // Some devices list no voices and yet can speak. Another language's voice would only garble it.
  if (!chosen && synthesis()?.getVoices().length !== 0) return;
  const utterance = new SpeechSynthesisUtterance(inWords(text));
  if (chosen) utterance.voice = chosen;
  utterance.lang = chosen?.lang ?? languageAttributes().lang;
  utterance.rate = RATE;
  utterance.onstart = onStart;
  hush();
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (synthesis()?.speaking || synthesis()?.pending) speechSynthesis.cancel();
}

/** @param {string} text */
function inWords(text) {
  const { J, Q, K } = cardLetters();
  /** @type {Record<string, string>} */
  const spoken = {
    "+": phraseFor("read aloud", "plus"),
    "−": phraseFor("read aloud", "minus"),
    "=": phraseFor("read aloud", "equals"),
    "□": phraseFor("read aloud", "what"),
    "×": phraseFor("read aloud", "times"),
    [J]: phraseFor("read aloud", "jack"),
    [Q]: phraseFor("read aloud", "queen"),
    [K]: phraseFor("read aloud", "king"),
  };
  return text
    .replace(/[\u2066-\u2069]/g, "")
    .replace(SIGN_OR_WORD, (mark) => (Object.hasOwn(spoken, mark) ? spoken[mark] : mark));
}
