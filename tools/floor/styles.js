import { generate, parse, walk } from "css-tree";
import { data, tooNew } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Where these are missing, a page is only a little plainer. */
const HARMLESS = new Set([
  ...["accent-color", "forced-color-adjust", "forced-colors", "hyphens", "overscroll-behavior"],
  ...["print-color-adjust", "resize", "scrollbar-color", "scrollbar-gutter", "scrollbar-width"],
  ...["text-wrap", "cursor", "outline", "page", "marker", "selection", "overflow-anchor"],
]);
const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^cq(h|w|i|b|min|max)$/, types.length.container_query_length_units],
];
const PHYSICAL = /^((scroll-)?(margin|padding)-|border-((top|bottom)-)?)?(left|right)(-|$)/;
const TAKES_A_SIDE = ["text-align", "float", "clear"];
const FOUR_SIDED = ["margin", "padding", "inset", "border-width", "border-style", "border-color"];

/** Each fault as [line, sentence]. A comment that starts "physical:" excuses its rule's sides. */
export function styleFaults(source) {
  const faults = [];
  walk(parse(source, { positions: true }), function (node) {
    const note = (fault) => fault && faults.push([node.loc.start.line, fault]);
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (this.rule && ["Rule", "Atrule", "Raw"].includes(node.type) && !this.declaration) {
      note(tooNew("nesting", selectors.nesting));
      return walk.skip;
    }
    if (node.type === "Declaration") {
      const { start, end } = this.block.loc;
      if (!source.slice(start.offset, end.offset).includes("/* physical:")) note(physical(node));
      if (!hasFallback(node, this.block)) note(declarationFault(node));
    } else if (!HARMLESS.has(node.name)) {
      if (node.type === "Atrule") note(tooNew(`@${node.name}`, atRules[node.name]));
      if (node.type === "Feature") note(tooNew(node.name, atRules.media[node.name]));
      if (node.type === "FeatureRange") note(tooNew("a range", atRules.media.range_syntax));
      if (node.type.startsWith("Pseudo") && !node.name.startsWith("-")) {
        note(tooNew(`:${node.name}`, selectors[node.name]));
      }
    }
  });
  return faults;
}

function declarationFault({ property, value }) {
  if (HARMLESS.has(property) || /^-\w/.test(property)) return undefined;
  let fault = tooNew(property, properties[property]);
  walk(value.type === "Raw" ? parse(value.value, { context: "value" }) : value, (part) => {
    const { type, name, unit } = part;
    // MDN dates `start` by flex boxes, and grids had it long before.
    if (type === "Identifier" && name !== "start")
      fault ??= tooNew(name, properties[property]?.[name]);
    if (type === "Function") fault ??= tooNew(`${name}()`, types[name] ?? types.color[name]);
    if (type === "Dimension") {
      fault ??= tooNew(unit, UNITS.find(([units]) => units.test(unit))?.[1] ?? types.length[unit]);
    }
  });
  return fault;
}

/** A browser drops what it cannot read, unless a variable hides that until too late. */
function hasFallback(declaration, block) {
  const { property, value } = declaration;
  const names = [property, `-webkit-${property}`];
  const others = block.children.filter((other) => other !== declaration);
  return (
    !property.startsWith("--") &&
    others.some(
      (other) =>
        names.includes(other.property) &&
        !declarationFault(other) &&
        (other.property !== property || !generate(value).includes("var(")),
    )
  );
}

function physical({ property, value }) {
  const parts = value.children?.toArray().map((part) => generate(part)) ?? [];
  const [first, second = first, third = first, fourth = second] = parts;
  const isLopsided =
    PHYSICAL.test(property) ||
    (TAKES_A_SIDE.includes(property) && /^(left|right)$/.test(first)) ||
    (FOUR_SIDED.includes(property) && second !== fourth) ||
    (property === "border-radius" &&
      !parts.includes("/") &&
      (first !== second || third !== fourth));
  return isLopsided ? `${property} names a physical side: use a logical property` : undefined;
}
