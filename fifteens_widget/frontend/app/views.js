import { default as assignment } from "../assignments/child/main.js";
import { default as teach } from "../assignments/teach/main.js";
import { default as check } from "../check/main.js";
import { default as course } from "../lesson/course.js";
import { default as lesson } from "../lesson/main.js";
import { default as maker } from "../maker/main.js";
import { default as practice } from "../practice/main.js";
import { default as table } from "../table/main.js";

export default { table, practice, course, lesson, check, maker, teach, assignment };
