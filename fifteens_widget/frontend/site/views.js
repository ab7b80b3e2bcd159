import { default as table } from "../table/main.js";

export default { table, practice: table };
