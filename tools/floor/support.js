// What MDN's data says of the oldest browsers that we support.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 99, firefox: 98 };

/** The browsers at the floor that lack a feature. One that MDN does not list is lacked by none. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]].flat().some((entry) => {
      const isPlain = !(entry.prefix || entry.alternative_name || entry.flags);
      const added = Number.parseFloat(String(entry.version_added).replace("≤", ""));
      const removed = Number.parseFloat(entry.version_removed);
      return isPlain && added <= FLOOR[browser] && !(removed <= FLOOR[browser]);
    });
  const names = support ? Object.keys(FLOOR).filter((browser) => !has(browser)) : [];
  return names.map((browser) => `${browser} ${FLOOR[browser]}`);
}

/** A sentence if the feature is too new, and otherwise nothing. */
export function tooNew(name, feature) {
  const browsers = lacking(feature);
  return browsers.length > 0 ? `${name} is not in ${browsers.join(", ")}` : undefined;
}
