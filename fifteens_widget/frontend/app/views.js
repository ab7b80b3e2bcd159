import { default as practice } from "../practice/main.js";
import { default as table } from "../table/main.js";

export default { table, practice };
