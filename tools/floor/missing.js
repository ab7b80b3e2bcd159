// Prints, as JSON, the built-in objects and members that some browser at the floor lacks.

import { data, lacking } from "./support.js";

const isMissing = (feature) => lacking(feature).length > 0;
const missing = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([holder, members]) =>
    isMissing(members)
      ? [["Window", holder]]
      : Object.keys(members)
          .filter((name) => isMissing(members[name]))
          .map((name) => [holder, name]),
);
console.log(JSON.stringify(missing));
