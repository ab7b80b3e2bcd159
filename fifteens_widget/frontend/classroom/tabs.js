// The tabs of the teacher's view, in order. Each id is a key of TABS in teacher_session.py.

/** @import { Stage } from "../link/screen.js" */
/** @import { IconName } from "../ui/icons.js" */

import { phrase, phraseFor } from "../ui/phrases.js";
import { showBoard } from "./board/board-tab.js";
import { showGroups } from "./groups/groups-tab.js";
import { showHandInsTab } from "./hand-ins/hand-ins-tab.js";

import { showLive } from "./live/live-tab.js";
import { showPrint } from "./print/print-tab.js";
import { showPupils } from "./pupils/pupils-tab.js";
import { showRecords } from "./records/records-tab.js";
import { showReports } from "./reports/reports-tab.js";

/** @returns {{ id: string, label: string, icon: IconName, view: (stage: Stage<any, any>) => void }[]} */
export function tabs() {
  return [
    { id: "live", label: phraseFor("tab", "Now"), icon: "eye", view: showLive },
    { id: "groups", label: phrase("Groups"), icon: "people", view: showGroups },
    { id: "board", label: phrase("Whiteboard"), icon: "easel", view: showBoard },
    { id: "reports", label: phrase("Reports"), icon: "chart", view: showReports },
    { id: "hand-ins", label: phrase("Hand-ins"), icon: "clipboard", view: showHandInsTab },
    { id: "pupils", label: phrase("Pupils"), icon: "person", view: showPupils },
    { id: "print", label: phraseFor("heading", "Print"), icon: "download", view: showPrint },
    { id: "records", label: phrase("Records"), icon: "list", view: showRecords },
  ];
}
