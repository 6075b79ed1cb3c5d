import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { namedEntries } from "../../documents/namedEntries";
import { removeFactions } from "./relations";
import { ALLIANCE, TWO_SIDES } from "./templates";

export const editor: Editor = {
  kind: "factions",
  Visual: lazy(() => import("./FactionsEditor")),
  templates: [
    { title: "Two sides", description: "Red and blue, hostile to each other.", content: TWO_SIDES },
    { title: "An alliance", description: "Two friends and a common enemy.", content: ALLIANCE },
  ],
  ...namedEntries("factions"),
  remove: (table, selection) => ({ edits: removeFactions(table, selection) }),
};
