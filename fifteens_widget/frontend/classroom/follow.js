// A pupil's page goes where the server says, which is how the teacher moves the class.

import { keepBadgeInLanguage } from "./badge.js";
import { showPause } from "./pause.js";
import { repeat, request } from "./requests.js";

const PATIENCE_MS = 8000;
// Long enough for the next page to arrive, after which this one is gone.
const LEAVING_MS = 20_000;
const kernel = document.querySelector(".fk-badge")?.getAttribute("data-kernel");
let leftAt = 0;

// A page that is already on its way elsewhere has ended its kernel, and must not be called back.
addEventListener("beforeunload", () => {
  leftAt = Date.now();
});

keepBadgeInLanguage();

repeat(1000, async () => {
  const news = (await request(`/class/news?kernel=${kernel}`, {}, PATIENCE_MS))?.data;
  const advice = news?.do;
  if (news) showPause(news.is_paused);
  if (Date.now() - leftAt < LEAVING_MS) return;
  if (advice === "give-way") {
    const next = location.pathname + location.search;
    const lang = document.documentElement.lang;
    location.replace(`/class/elsewhere?${new URLSearchParams({ next, lang })}`);
  } else if (advice === "reload" && !document.hidden) {
    leftAt = Date.now();
    location.reload();
  }
});
