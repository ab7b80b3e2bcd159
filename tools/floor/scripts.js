import { parse } from "acorn";
import { full } from "acorn-walk";
import { data, lacking, tooNew } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;

// A value's type is not known here, so a member is too new if none of these has had it for long.
const HOLDERS = [
  ...["Array", "ArrayBuffer", "Map", "Promise", "Set", "String"].map((name) => builtins[name]),
  ...[
    ...[
      "AbortSignal",
      "Blob",
      "CanvasRenderingContext2D",
      "HTMLFormElement",
      "Document",
      "Element",
    ],
    ...["EventTarget", "HTMLCanvasElement", "HTMLDialogElement", "HTMLElement", "HTMLInputElement"],
    ...["Node", "PointerEvent", "Response", "URLSearchParams", "Window"],
  ].map((name) => data.api[name]),
];
const GLOBALS = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  window: "Window",
};

/** Each fault as [line, sentence]. What is tried first with `?.`, `in` or `if` is no fault. */
export function scriptFaults(source) {
  const faults = [];
  const uses = [];
  const own = new Set();
  full(parseEither(source), (node) => {
    const note = (fault) => fault && faults.push([node.loc.start.line, fault]);
    const use = (name, fault) => fault && uses.push([name, node.loc.start.line, fault]);
    note(syntaxFault(node));
    own.add(nameMadeSafe(node));
    if (node.type === "MemberExpression" && !node.computed) {
      const { name } = node.property;
      use(name, memberFault(node.object.name, name));
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      const { name, property, computed } = node.callee;
      if (name) use(name, tooNew(name, data.api[name] ?? builtins[name] ?? data.api.Window[name]));
      else if (property && !computed) use(property.name, methodFault(property.name));
    }
  });
  return [...faults, ...uses.filter(([name]) => !own.has(name)).map(([, ...fault]) => fault)];
}

function parseEither(source) {
  const options = { ecmaVersion: "latest", locations: true };
  try {
    return parse(source, { ...options, sourceType: "module" });
  } catch {
    return parse(source, options);
  }
}

function syntaxFault({ type, regex, kind }) {
  if (type === "StaticBlock") return tooNew("static {}", classes.static.initialization_blocks);
  if (kind?.endsWith("using")) return tooNew("using", data.javascript.statements.using);
  if (regex?.flags.includes("v")) return tooNew("the v flag", builtins.RegExp.unicodeSets);
  if (regex && /(?<!\\)\(\?<[=!]/.test(regex.pattern)) {
    return tooNew("look-behind", patterns.lookbehind_assertion);
  }
}

function memberFault(object, name) {
  const holder = data.api[GLOBALS[object] ?? object] ?? builtins[object];
  if (name === "inert") return tooNew(name, data.api.HTMLElement.inert);
  return tooNew(`${object}.${name}`, holder?.[`${name}_static`] ?? holder?.[name]);
}

function methodFault(name) {
  const features = HOLDERS.filter((holder) => Object.hasOwn(holder, name)).map((has) => has[name]);
  const isOld = features.some((feature) => lacking(feature).length === 0);
  return isOld ? undefined : tooNew(`.${name}()`, features[0]);
}

/** A name that the file defines for itself, or tests for. */
function nameMadeSafe(node) {
  const named = (part) => part?.property?.name ?? part?.name;
  if (node.optional) return named(node.callee ?? node.object);
  if (node.operator === "in") return node.left.value;
  if (node.operator === "typeof" || node.operator === "!") return named(node.argument);
  if (["??=", "&&", "||", "??"].includes(node.operator)) return named(node.left);
  return named(node.test ?? node.key ?? node.id);
}
