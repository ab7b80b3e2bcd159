import { screen } from "../../link/screen.js";
import { showAssignment } from "./list.js";

export default screen(showAssignment);
