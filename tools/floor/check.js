// Names the CSS and JavaScript that the oldest supported browsers lack, and CSS that would not
// mirror for a right-to-left language. Give it files or folders, or it checks the package.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { scriptFaults } from "./scripts.js";
import { styleFaults } from "./styles.js";

const CHECKS = { ".css": styleFaults, ".js": scriptFaults };

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(join(path, name)))
    : path;

const given = process.argv.slice(2);
for (const file of (given.length > 0 ? given : ["fifteens_widget"]).flatMap(filesIn)) {
  for (const [line, fault] of CHECKS[extname(file)]?.(readFileSync(file, "utf8")) ?? []) {
    console.log(`${file}:${line}: ${fault}`);
    process.exitCode = 1;
  }
}
