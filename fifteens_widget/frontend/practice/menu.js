/** @import { Menu } from "./types.d.ts" */

import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { emblem, star } from "./emblems.js";
import { command, heading, stars } from "./parts.js";

const FACTS_SHOWN = 3;

/** @param {Menu} menu */
export function menuBar({ topics }) {
  const won = topics.flatMap(({ skills }) => skills).reduce((sum, { stars }) => sum + stars, 0);
  const name = won === 1 ? "1 star" : `${won} stars`;
  return [
    element("a", { class: "fl-button site-back", href: "#play" }, sign("back"), "Play"),
    heading("Practice"),
    element("p", { class: "site-tally", role: "img", "aria-label": name }, star(true), String(won)),
  ];
}

/** @param {Menu} menu */
export function menuBody(menu) {
  const { facts } = menu;
  const tricky = facts.slice(0, FACTS_SHOWN).map((fact) => element("span", {}, fact));
  return [
    totals(menu),
    element(
      "div",
      { class: "site-starters", "data-key": "starters" },
      starter("mixed", "Mix it up", "A bit of everything"),
      facts.length > 0 && starter("facts", "Tricky sums", ...tricky),
    ),
    element("div", { class: "site-topics", "data-key": "topics" }, ...menu.topics.map(topic)),
  ];
}

/** @param {Menu} menu */
function totals({ game, games }) {
  const choices = games.map(({ id, total, title }) =>
    command(
      "game",
      id,
      { "aria-pressed": String(id === game), "aria-label": !title && `Make ${total}` },
      title ?? String(total),
    ),
  );
  return element(
    "div",
    { class: "site-totals", role: "group", "aria-label": "Total to make", "data-key": "totals" },
    element("span", { "aria-hidden": "true" }, "Make"),
    element("div", { class: "site-choice" }, ...choices),
  );
}

/**
 * @param {string} subject
 * @param {string} title
 * @param {(Node | string)[]} details
 */
function starter(subject, title, ...details) {
  return command(
    "start",
    subject,
    { class: "site-starter", "data-subject": subject },
    emblem(subject),
    element("span", {}, element("b", {}, title), " ", element("small", {}, ...details)),
    sign("next"),
  );
}

/** @param {Menu["topics"][number]} topic */
function topic({ title, skills }) {
  const tiles = skills.map((skill) =>
    command(
      "start",
      skill.id,
      { class: "site-tile" },
      emblem(skill.id),
      element("b", {}, skill.label),
      stars(skill.stars),
    ),
  );
  return element(
    "section",
    { class: "site-topic", "data-key": title },
    element("h2", {}, title),
    element("div", {}, ...tiles),
  );
}
