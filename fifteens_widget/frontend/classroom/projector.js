// How to join, large enough for the back of the room.

/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/shapes.d.ts" */
/** @import { ProjectorView } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { languageButton } from "../ui/language-menu.js";
import { morph } from "../ui/morph.js";
import { locale, phrase, plural } from "../ui/phrases.js";
import { withName } from "./names.js";
import { showPolled } from "./polling.js";

/** @param {Stage<ProjectorView & Envelope, never>} stage */
function showProjector({ line, host, signal }) {
  const draw = () => morph(host, [poster(line.snapshot, line.isAnswering)]);
  line.onChange(draw, signal);
  draw();
}

/**
 * @param {ProjectorView} view
 * @param {boolean} isLive
 */
function poster({ name, code, addresses, qr_code: qrCode, here }, isLive) {
  const [address, ...others] = addresses.map((each) => each.replace("http://", ""));
  const count = here
    ? plural("{count} pupil is in.", "{count} pupils are in.", here)
    : phrase("No pupils are in.");
  const fallbacks = new Intl.ListFormat(locale(), { type: "disjunction" }).format(others);
  const written = { dir: "ltr", translate: "no" };
  return element(
    "main",
    { class: "fk-projector fu-felt" },
    element(
      "div",
      {},
      element("h1", {}, ...withName(phrase("Join {name}"), name)),
      element("p", {}, phrase("Scan the square, or go to")),
      element("p", { class: "fk-address" }, element("bdi", written, address)),
      element("p", {}, phrase("Class code")),
      element("p", { class: "fk-code", ...written }, ...[...code].map((n) => element("b", {}, n))),
      element("p", { role: "status" }, isLive && count),
      others.length > 0 &&
        element("small", {}, ...withName(phrase("If that address fails, try {name}"), fallbacks)),
    ),
    element("img", { src: qrCode, alt: phrase("QR code of the address and the class code") }),
    languageButton(),
  );
}

showPolled(showProjector);
