// Gives a pupil's page her documents from the records, in place of the browser's own.

import { choices, choose, chooseAs } from "../../ui/choices.js";
import { forget } from "./forget.js";
import { Satchel } from "./satchel.js";

const contents = JSON.parse(document.getElementById("fifteens-satchel")?.textContent ?? "");
forget(contents.deleted);
globalThis.fifteensSatchel = new Satchel(contents);

// Her language is the records' too, whatever this tablet remembers.
let lang = contents.lang ?? undefined;
chooseAs(contents.key);
choose({ lang });
for (const moment of ["fifteens-language", "pagehide"]) {
  addEventListener(moment, () => {
    if (choices().lang === lang) return;
    lang = choices().lang;
    const form = new URLSearchParams({ tag: lang ?? "", _xsrf: contents.xsrf });
    navigator.sendBeacon(`/class/language/${contents.key}`, form);
  });
}
