import { poll } from "./poll.js";

const count = /** @type {HTMLElement} */ (document.getElementById("count"));

poll(
  () => "/teacher/state",
  1500,
  (/** @type {import("./state.js").State} */ state) => {
    if (state.code !== document.querySelector("main")?.dataset.code) location.reload();
    const here = state.pupils.filter((pupil) => pupil.state !== "away").length;
    const text = here === 1 ? "1 pupil is in." : `${here || "No"} pupils are in.`;
    if (count.textContent !== text) count.textContent = text;
  },
);
