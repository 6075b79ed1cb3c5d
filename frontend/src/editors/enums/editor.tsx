import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { namedEntries } from "../../documents/namedEntries";

export const editor: Editor = {
  kind: "enums",
  Visual: lazy(() => import("./EnumsEditor")),
  templates: [
    {
      title: "Empty",
      description: "Then add the enums that your game registers for its scripts.",
      content: { enums: {} },
    },
  ],
  ...namedEntries("enums"),
};
