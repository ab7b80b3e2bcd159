// Runs before a page is painted, in browsers of any age: keep to what Safari 10 can parse.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => root.setAttribute("data-theme", dark.matches ? "dark" : "light");
  follow();
  dark.onchange = follow;
  // These two came with Safari 15.4, Chrome 99 and Firefox 98.
  if (!("CSSLayerBlockRule" in window && "HTMLDialogElement" in window)) {
    root.setAttribute("data-too-old", "");
  }
}
