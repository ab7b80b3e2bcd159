// The server draws a pupil's badge, so a change of language has to be brought to it.

import { usePageCatalogue } from "../page/words.js";
import { fill } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

export function keepBadgeInLanguage() {
  usePageCatalogue();
  addEventListener("fifteens-language", () => {
    const [who, pictures] = document.querySelectorAll(".fk-badge > span");
    const [leave, work] = document.querySelectorAll(".fk-badge > a");
    const [before, after] = phrase("You are {name}.").split("{name}");
    fill(who, before, who.querySelector("bdi"), after);
    pictures?.firstChild?.replaceWith(phrase("Remember your pictures:"));
    fill(leave, phrase("Not you?"));
    fill(work, phrase("My work"));
  });
}
