// Draws any task from its snapshot. It knows no arithmetic, and never holds an answer.
import { element } from "../ui/dom.js";
import { morph, picture } from "../ui/morph.js";
import { drawOnChange, mount, onPress } from "../ui/mount.js";
import { canSpeak, hush, speak } from "../ui/speech.js";
import { buttonOf, equationOf, groupOf, keypadOf, listOf } from "./controls.js";
import { sign } from "./signs.js";

/** @typedef {import("./types.d.ts").TaskSnapshot} TaskSnapshot */
/** @typedef {import("./types.d.ts").Model<{ snapshot: TaskSnapshot }>} TaskModel */

const LONGEST_TYPED = 8;

class TaskView {
  prompt = element("h2", { class: "fl-prompt", tabindex: -1, "aria-live": "polite" });
  pictures = element("div", { class: "fl-pictures" });
  controls = element("div", { class: "fl-controls" });
  note = element("div", { class: "fl-say", "aria-live": "polite" });
  buttons = element("div", { class: "fl-buttons" });
  /** @type {number | undefined} */
  key;
  /** After a wrong answer it stays in sight, and the next digit replaces it. */
  isAnswerStale = false;
  /** Once a child has asked to be read to, what is said next is read too. */
  isReading = false;
  lastSaid = "";

  /**
   * @param {TaskModel} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    this.model = model;
    this.root = root;
    const speaker = element(
      "button",
      { type: "button", class: "fl-speak", "aria-label": "Read aloud", "aria-pressed": "false" },
      sign("speak"),
    );
    root.append(
      element("div", { class: "fl-question" }, canSpeak && speaker, this.prompt),
      element("div", { class: "fl-work" }, this.pictures, this.controls),
      element("div", { class: "fl-reply" }, this.note, this.buttons),
    );
  }

  get answer() {
    return this.controls.querySelector("input");
  }

  draw() {
    const task = this.model.get("snapshot");
    const hadFocus = this.root.contains(document.activeElement);
    const isNew = task.key !== this.key;
    if (isNew) for (const part of [this.pictures, this.controls]) part.replaceChildren();
    this.root.dataset.kind = task.kind;
    this.root.dataset.task = String(task.key);
    this.root.dataset.turn = String(task.turn);
    this.root.toggleAttribute("data-done", task.done);
    morph(this.prompt, [new Text(task.prompt)]);
    morph(this.pictures, task.pictures.map(picture));
    morph(this.controls, [
      task.entry && equationOf(task.entry),
      task.entry && !task.done && keypadOf(task.entry),
      ...task.groups.map(groupOf),
      task.found && listOf(task.found),
    ]);
    morph(this.note, [task.note && noteOf(task.note)]);
    morph(this.buttons, task.buttons.map(buttonOf));
    if (this.answer && task.entry?.value) this.answer.value = task.entry.value;
    const lostFocus = hadFocus && !this.root.contains(document.activeElement);
    if (lostFocus || (isNew && this.key !== undefined && this.isInCharge())) {
      this.prompt.focus({ preventScroll: true });
    }
    this.key = task.key;
    this.readNews(task, isNew);
  }

  /** Focus is taken only from the lesson's own buttons, never from a cell being edited. */
  isInCharge() {
    const focused = document.activeElement;
    return focused === document.body || this.root.closest(".fl-lesson")?.contains(focused);
  }

  /**
   * @param {TaskSnapshot} task
   * @param {boolean} isNew
   */
  readNews(task, isNew) {
    const news = (!isNew && task.note?.text) || questionOf(task);
    const isOldQuestion = !isNew && !task.note && task.kind !== "example";
    if (this.isReading && news !== this.lastSaid && !isOldQuestion) speak(news);
    this.lastSaid = news;
  }

  /** @param {HTMLButtonElement} button */
  press(button) {
    const { do: action, key: id, type } = button.dataset;
    if (type) {
      this.type(type);
    } else if (action === "tap") {
      const pressed = button.getAttribute("aria-pressed");
      if (pressed) button.setAttribute("aria-pressed", String(pressed === "false"));
      this.send({ do: "tap", id, on: pressed !== "true" });
    } else if (action === "check") {
      this.check();
    } else if (action) {
      this.send({ do: action });
    } else {
      this.toggleReading(button);
    }
  }

  /** @param {HTMLButtonElement} button */
  toggleReading(button) {
    const task = this.model.get("snapshot");
    this.isReading = !this.isReading;
    button.setAttribute("aria-pressed", String(this.isReading));
    if (this.isReading) speak(`${questionOf(task)} ${task.note?.text ?? ""}`);
    else hush();
  }

  /** @param {string} key a digit, a point or "erase" */
  type(key) {
    const { answer } = this;
    if (!answer || answer.readOnly) return;
    const typed = this.isAnswerStale ? "" : answer.value;
    answer.value = key === "erase" ? typed.slice(0, -1) : (typed + key).slice(0, LONGEST_TYPED);
    this.isAnswerStale = false;
  }

  check() {
    this.send({ do: "check", answer: this.answer?.value ?? "" });
    this.isAnswerStale = true;
    if (this.answer === document.activeElement) this.answer?.select();
  }

  /** @param {KeyboardEvent} event */
  keyDown({ key, target, ctrlKey, metaKey }) {
    if (!this.answer || ctrlKey || metaKey) return;
    if (target === this.answer) {
      if (key === "Enter") this.check();
      else this.isAnswerStale = false;
    } else if (/^\d$/.test(key)) {
      if (this.isAnswerStale) this.type("erase");
      this.answer.focus(); // The digit then lands in it.
    }
  }

  /** @param {object} command */
  send(command) {
    this.model.send({ ...command, key: this.key });
  }
}

/** @param {NonNullable<TaskSnapshot["note"]>} note */
function noteOf({ tone, text }) {
  const attributes = { class: "fl-note", "data-tone": tone, "data-key": text };
  return element("p", attributes, sign(tone), element("span", {}, text));
}

/** @param {TaskSnapshot} task */
function questionOf({ prompt, entry, groups }) {
  const equation =
    entry && (entry.before || entry.after) ? [`${entry.before} □ ${entry.after}`] : [];
  const options = groups.filter(({ style }) => style === "options").flatMap(({ items }) => items);
  return [prompt, ...equation, ...options.map(({ name }) => `${name}.`)].join(" ");
}

/** @param {{ model: TaskModel, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, signal, close } = mount(el, "fl-task");
  const view = new TaskView(model, root);
  onPress(root, signal, (button) => view.press(button));
  root.addEventListener("keydown", (event) => view.keyDown(event), { signal });
  signal.addEventListener("abort", hush);
  drawOnChange(model, signal, () => view.draw());
  return close;
}

export default { render };
