import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { namedEntries } from "../../documents/namedEntries";

export const editor: Editor = {
  kind: "stand-ins",
  Visual: lazy(() => import("./StandInEditor")),
  templates: [
    {
      title: "Empty",
      description: "Then say what each of your game's own nodes does in a simulation.",
      content: { nodes: {} },
    },
  ],
  ...namedEntries("nodes"),
};
