// A pupil who has been deleted from the records is deleted from their tablet too.

import { Store } from "../storage/store.js";

const keys = document.querySelector("[data-deleted]")?.getAttribute("data-deleted");
for (const pupil of keys?.split(" ") ?? []) {
  const store = new Store(pupil);
  for (const name of store.names()) store.put(name, null);
}
