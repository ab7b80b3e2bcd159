import { showTeacher } from "./desk.js";
import { showPolled } from "./polling.js";

showPolled(showTeacher);
