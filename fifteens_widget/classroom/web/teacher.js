// The teacher's view: keeps each panel up to date, and sends what its forms ask for.

import { element, fill } from "../../frontend/ui/dom.js";
import { heatMap, poolChart, skillBars, slipList } from "./charts.js";
import { poll } from "./poll.js";
import { headcount, inOrder, pupilCards } from "./pupils.js";

/** @typedef {import("./state.js").State} State */

const REFRESH_MS = 700;
const TOAST_MS = 6000;
const NAMES_HIDDEN = "#names-hidden";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {Map<string, string>} */
const drawn = new Map();
/** @type {State | undefined} */
let latest;
let toastTimer = 0;

/**
 * Redraw a part only when its data has changed, so that selections and tooltips are left alone.
 * @template Data
 * @param {string} id
 * @param {Data} data
 * @param {(data: Data) => Node | string | Node[]} draw
 */
function update(id, data, draw = String) {
  const key = JSON.stringify(data);
  if (drawn.get(id) === key) return;
  drawn.set(id, key);
  fill(byId(id), ...[draw(data)].flat());
}

/** @param {State} state */
function show(state) {
  latest = state;
  byId("offline").hidden = true;
  const pupils = inOrder(state.pupils, field("hide-names").checked);
  update("class-name", state.name);
  update("code", `${state.code.slice(0, 3)} ${state.code.slice(3)}`);
  update("headcount", headcount(pupils, state.seats));
  update("pupils", pupils, pupilCards);
  update("slips", state.slips, slipList);
  update("skills", state.skills, skillBars);
  update("facts", state.facts, heatMap);
  update("pool", state.pool, poolChart);
  update("sent-to", state.sentTo && `Latecomers also go to “${state.sentTo}”.`);
  update("classes", state.classes, (names) => names.map((value) => element("option", { value })));
  field("class-to-delete").value = String(state.id);
  const chosen = field("pupil-to-delete").value;
  const choices = [{ id: "", name: "Choose…" }, ...pupils].map(({ id, name }) => [`${id}`, name]);
  update("pupil-to-delete", choices, () =>
    choices.map(([value, name]) => element("option", { value, selected: value === chosen }, name)),
  );
}

/** @param {number} status */
function showOffline(status) {
  update(
    "offline",
    status === 403
      ? "The class server was restarted. Open the new link that it printed."
      : "This view has lost touch with the class server. Answers that were marked are safe.",
  );
  byId("offline").hidden = false;
}

/**
 * @param {string} text
 * @param {boolean} isProblem
 */
function toast(text, isProblem) {
  const notice = byId("toast");
  notice.textContent = text;
  notice.classList.toggle("problem", isProblem);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => notice.replaceChildren(), TOAST_MS);
}

/** @param {HTMLFormElement} form */
async function act(form) {
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const xsrf = document.querySelector("meta[name=xsrf]")?.getAttribute("content") ?? "";
  try {
    const response = await fetch(`/teacher/do/${form.dataset.action}`, {
      method: "POST",
      headers: { "X-XSRFToken": xsrf },
      body: new FormData(form),
    });
    toast((await response.json()).text, !response.ok);
  } catch {
    toast("That did not reach the class server.", true);
  }
}

/** A reload in front of the class must not bring the names back. */
function rememberHiddenNames() {
  const box = field("hide-names");
  box.checked = location.hash === NAMES_HIDDEN;
  box.addEventListener("change", () => {
    history.replaceState(null, "", box.checked ? NAMES_HIDDEN : location.pathname);
    if (latest) show(latest);
  });
}

function previewChosenLesson() {
  const choice = /** @type {HTMLSelectElement} */ (document.querySelector("select[name=page]"));
  const follow = () =>
    byId("preview").setAttribute("href", `/${encodeURIComponent(choice.value)}?steps=all`);
  choice.addEventListener("change", follow);
  follow();
}

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || !event.target.dataset.action) return;
  event.preventDefault();
  act(event.target);
});
rememberHiddenNames();
previewChosenLesson();
poll(() => `/teacher/state?period=${field("period").value}`, REFRESH_MS, show, showOffline);
