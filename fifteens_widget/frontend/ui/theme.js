/**
 * Keep `data-theme` on `root` equal to "light" or "dark": JupyterLab's choice, or the system's.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function followTheme(root, signal) {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    // Voilà sets the attribute too, but to a fixed value. Only Lab and Notebook let one choose.
    const labIsLight = document.querySelector("#main.jp-LabShell, .jp-NotebookPanel")
      ? document.body.dataset.jpThemeLight
      : undefined;
    const isDark = labIsLight ? labIsLight === "false" : systemIsDark.matches;
    root.dataset.theme = isDark ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  observer.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  systemIsDark.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
