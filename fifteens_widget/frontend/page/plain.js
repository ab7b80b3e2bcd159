// The language menu and read-aloud, for a page that a template draws: see tools.html.j2.

import { chooseAs } from "../ui/choices.js";
import { Dialog } from "../ui/dialog.js";
import { fill } from "../ui/dom.js";
import { addressIn, languageButton, offerLanguages } from "../ui/language-menu.js";
import { Narrator, readAloudButton, setReadAloud, wordsOf } from "../ui/narrator.js";
import { Notices } from "../ui/notices.js";
import { usePageCatalogue } from "./words.js";

const TYPED = "fifteens-typed";
const READ = "h1, [role=alert], [data-read]";

const root = document.body;
const tools = /** @type {HTMLElement} */ (document.querySelector(".page-tools"));
const fields = [...root.querySelectorAll(/** @type {"input"} */ ("input[name]:not([type])"))];
const page = JSON.parse(tools.dataset.page ?? "");

/** What was typed comes through the loading of the page in another language. */
function bringBackTyping() {
  const typed = history.state?.[TYPED] ?? {};
  for (const field of fields) field.value = typed[field.name] ?? field.value;
}

/** @param {string} tag */
function loadIn(tag) {
  const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  history.replaceState({ [TYPED]: typed }, "", addressIn(tag));
  location.reload();
}

usePageCatalogue();
chooseAs(page.pupil);
setReadAloud(page.read_aloud);
bringBackTyping();
fill(tools, readAloudButton(), languageButton());
offerLanguages({ root, dialog: new Dialog(root) }, loadIn);

const frame = { root, notices: new Notices(root), isWhole: true };
const narrator = new Narrator(frame, new AbortController().signal);
narrator.read(...[...root.querySelectorAll(`main :is(${READ})`)].map(wordsOf));
narrator.nameControls(root.querySelector("main") ?? root);
