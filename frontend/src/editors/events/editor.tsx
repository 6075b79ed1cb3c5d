import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { namedEntries } from "../../documents/namedEntries";

export const editor: Editor = {
  kind: "events",
  Visual: lazy(() => import("./EventsEditor")),
  templates: [{ title: "Empty", description: "Then add the events that your game raises.", content: { events: {} } }],
  ...namedEntries("events"),
};
