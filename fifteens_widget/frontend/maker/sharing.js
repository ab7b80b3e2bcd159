/** The rules in words, the links for the class, and the file. */

/** @import { Command, Model, Part, Report } from "./types.d.ts" */

import { element, fill } from "../ui/dom.js";
import { labelled, moreOptions, pushButton, row, section } from "./inputs.js";

const COPIED_FOR = 2000;

/**
 * @param {Model} model
 * @param {(command: Command) => void} send
 * @param {AbortSignal} signal
 * @returns {Part}
 */
export function sharingPart(model, send, signal) {
  const isServed = model.get("report").is_served;
  const qr = qrDialog(model, signal);
  const here = linkRow("Link on this server", qr.open);
  const there = linkRow("Link on that page", qr.open);
  const site = element("input", {
    type: "text",
    inputmode: "url",
    placeholder: "school.example/fifteens/",
    spellcheck: "false",
  });
  const brief = element("ul");
  const source = element("pre", { tabindex: 0 });
  const sharing = element(
    "div",
    {},
    isServed && here.root,
    isServed &&
      /^(localhost|127\.|\[::1)/.test(location.hostname) &&
      element(
        "p",
        { class: "fm-note" },
        "That link opens on this computer only. For tablets, give the address of your class or of your static page.",
      ),
    row(labelled("Address of your static page or class", site)),
    there.root,
    row(
      pushButton("Download the rule file", () => download(model.get("report")), {
        class: "fm-button fm-primary",
      }),
    ),
    moreOptions("Show the rule file", source),
  );
  const rules = section(
    "The rules, as pupils read them",
    brief,
    row(pushButton("Try another deal", () => send({ name: "deal" }))),
  );
  let shown = "";

  /** @param {Report} report */
  function show(report) {
    // Nobody should hand out the last good rules while the form shows others.
    sharing.inert = Boolean(report.problem);
    here.show(isServed ? addressWith(new URL("play.ipynb", location.href).href, report.query) : "");
    there.show(addressWith(site.value, report.query));
    if (report.toml === shown) return;
    shown = report.toml;
    fill(source, report.toml);
    fill(brief, ...report.brief.map((line) => element("li", {}, line)));
    if (isServed) history.replaceState(history.state, "", `?${report.query}`);
  }
  site.addEventListener("input", () => show(model.get("report")));
  const root = element(
    "div",
    { class: "fm-sharing" },
    rules,
    section("Give it to your class", sharing),
    qr.root,
  );
  return { root, show };
}

/**
 * Empty unless `typed` is the address of a web page.
 * @param {string} typed with or without its https://
 * @param {string} query
 */
function addressWith(typed, query) {
  const text = typed.trim();
  const isLocal = /^(localhost|[\d.]+)(:|\/|$)/.test(text);
  const whole = /^https?:\/\//i.test(text) ? text : `${isLocal ? "http" : "https"}://${text}`;
  try {
    return Object.assign(new URL(whole), { search: query, hash: "" }).href;
  } catch {
    return "";
  }
}

/**
 * @param {string} label
 * @param {(address: string) => void} showCode
 */
function linkRow(label, showCode) {
  const input = element("input", { type: "text", readonly: true, onfocus: () => input.select() });
  const copy = pushButton("Copy", async () => {
    input.select();
    // A page served to the room over plain HTTP has no navigator.clipboard.
    const byCommand = () => document.execCommand("copy");
    const done = await (navigator.clipboard?.writeText(input.value).then(() => true, byCommand) ??
      byCommand());
    copy.textContent = done ? "Copied" : "Selected";
    setTimeout(() => fill(copy, "Copy"), COPIED_FOR);
  });
  const visit = element("a", { class: "fm-button", target: "_blank", rel: "noopener" }, "Open");
  const root = row(
    labelled(label, input),
    copy,
    pushButton("QR code", () => showCode(input.value)),
    visit,
  );
  root.classList.add("fm-link");
  /** @param {string} address */
  const show = (address) => {
    root.hidden = !address;
    if (input.value !== address) input.value = visit.href = address;
  };
  return { root, show };
}

/**
 * @param {Model} model
 * @param {AbortSignal} signal
 */
function qrDialog(model, signal) {
  const root = element("dialog", { class: "fm-qr", "aria-label": "QR code" });
  /** @param {{ picture: string | null }} message */
  const receive = ({ picture }) => {
    if (!root.open) return;
    const code = picture
      ? element("img", { src: picture, alt: "The link as a QR code" })
      : element("p", {}, "This link is too long for a QR code.");
    root.children[1].replaceChildren(code);
  };
  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => model.off("msg:custom", receive));
  /** @param {string} address */
  const open = (address) => {
    fill(
      root,
      element("h2", {}, model.get("report").title),
      element("div"),
      pushButton("Close", () => root.close()),
    );
    root.showModal();
    model.send({ name: "qr", address });
  };
  return { root, open };
}

/** @param {Report} report */
function download({ toml, file_name: name }) {
  const href = URL.createObjectURL(new Blob([toml], { type: "application/toml" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
