import { default as table } from "../table/main.js";
import { default as practice } from "./practice/main.js";

export default { table, practice };
