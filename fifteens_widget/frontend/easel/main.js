/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { notice } from "../ui/notices.js";
import { showSurface } from "./surface.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showEasel(stage) {
  const { line, host, signal } = stage;
  const [surface, note] = [element("div"), element("div")];
  host.append(element("div", { class: "fc-easel" }, surface, note));
  const draw = () => {
    const { width, height, mistake } = line.snapshot;
    Object.assign(surface.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
    surface.hidden = mistake !== null;
    morph(note, [mistake !== null && notice("warn", mistake)]);
  };
  line.onChange(draw, signal);
  draw();
  showPart(stage, "surface", surface, showSurface);
}

export default screen(showEasel);
