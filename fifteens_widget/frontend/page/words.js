import { useCatalogue } from "../ui/phrases.js";

/** Speak the language that the server drew this page in. */
export function usePageCatalogue() {
  const catalogue = JSON.parse(document.getElementById("fifteens-catalogue")?.textContent ?? "");
  useCatalogue(catalogue);
  return catalogue;
}
