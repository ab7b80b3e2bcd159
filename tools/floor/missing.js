// Prints, as JSON, the members of built-in objects that some browser at the floor lacks.

import { data, lacking } from "./support.js";

const missing = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([holder, members]) =>
    Object.entries(members)
      .filter(([, feature]) => lacking(feature).length > 0)
      .map(([name]) => [holder, name.replace(/_static$/, "")]),
);
console.log(JSON.stringify(missing));
