// Loads the page again when the server says so, which is how the teacher moves the class.

import { poll } from "./poll.js";

// Long enough for the next page to arrive, after which this one is gone.
const LEAVING_MS = 20_000;
let leftAt = 0;

// A page that is already on its way elsewhere has ended its kernel, and must not be called back.
addEventListener("beforeunload", () => {
  leftAt = Date.now();
});

poll(
  () => "/class/news",
  1000,
  (/** @type {{ reload: boolean }} */ news) => {
    document.body.removeAttribute("data-unreachable");
    if (!news.reload || document.hidden || Date.now() - leftAt < LEAVING_MS) return;
    leftAt = Date.now();
    location.reload();
  },
  // When the Wi-Fi drops, the kernel's socket can look open for minutes.
  () => document.body.setAttribute("data-unreachable", ""),
);
