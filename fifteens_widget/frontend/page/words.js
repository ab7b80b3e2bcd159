import { useCatalogue } from "../ui/phrases.js";

/** Speak the language that the server drew this page in, and then any that a screen changes to. */
export function usePageCatalogue() {
  const catalogue = JSON.parse(document.getElementById("fifteens-catalogue")?.textContent ?? "");
  useCatalogue(catalogue);
  addEventListener("fifteens-language", (event) => {
    useCatalogue(/** @type {CustomEvent} */ (event).detail);
  });
  return catalogue;
}
