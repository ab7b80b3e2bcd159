// The course page.
/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/types.d.ts" */
/** @import { CourseView, Tile } from "./shapes.d.ts" */

import { screen } from "../link/screen.js";
import { linkButton } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { aboutPlace, header } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { morph, picture } from "../ui/morph.js";
import { Narrator } from "../ui/narrator.js";
import { phrase } from "../ui/phrases.js";

/** @param {Stage<CourseView & Envelope, never>} stage */
export function showCourse({ line, host, signal, frame }) {
  const { page, problem } = line.snapshot;
  if (problem) frame.notices.show("problem", problem, { tone: "warn" });
  const title = [element("h1", {}, phrase("Pick a lesson"))];
  const groups = element("div", { class: "fl-groups" });
  const places = page.is_whole ? page.places : [];
  const teach = places.find(({ id }) => id === "teach");
  const { label, icon: sign } = aboutPlace("teach");
  const kind = frame.root.dataset.width === "wide" ? "quiet" : "icon";
  const tools = [teach && linkButton(label, teach.href, { icon: sign, kind })];
  const top = header({ places, here: "lessons", title, tools });
  host.append(element("div", { class: "fl-course" }, top, groups));
  const draw = () => morph(groups, groupsOf(line.snapshot));
  new Narrator(frame, signal).nameControls(groups);
  line.onChange(draw, signal);
  draw();
}

/** @param {CourseView} course */
function groupsOf({ groups, lessons }) {
  return groups.map(({ ages, places }) =>
    element(
      "section",
      {},
      element("h2", {}, ages ? phrase("Ages {ages}", { ages }) : phrase("From your teacher")),
      element("ol", {}, ...places.map((place) => tileOf(lessons[place]))),
    ),
  );
}

/** @param {Tile} lesson */
function tileOf({ number, href, title, ages, aim, picture: markup, percent, problem, suggestion }) {
  const state =
    percent === 100 ? [icon("tick"), phrase("Done")] : [phrase("{percent}% done", { percent })];
  const cover = { class: "fl-cover fu-felt", "aria-hidden": true };
  const tile = element(
    "a",
    { class: "fl-tile fu-panel", href, "data-suggested": suggestion !== null, "data-read": title },
    element("div", cover, picture(markup)),
    element(
      "h3",
      { translate: number === null && "no" },
      element("span", { class: "fl-number" }, number ? `${number}` : icon("pencil")),
      " ",
      title,
    ),
    element("p", {}, problem ?? aim ?? ""),
    element(
      "p",
      { class: "fl-tags" },
      element("span", {}, ages && phrase("Ages {ages}", { ages })),
      suggestion && element("span", { class: "fl-suggestion" }, icon("play"), suggestion),
      percent > 0 && element("span", { class: "fl-badge" }, ...state),
    ),
  );
  return element("li", {}, tile);
}

export default screen(showCourse);
