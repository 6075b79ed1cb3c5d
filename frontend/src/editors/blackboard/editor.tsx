import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { namedEntries } from "../../documents/namedEntries";

export const editor: Editor = {
  kind: "blackboards",
  Visual: lazy(() => import("./BlackboardEditor")),
  templates: [
    {
      title: "Empty",
      description: "The world's sensors are there already; add what your behaviours remember.",
      content: { keys: {} },
    },
    {
      title: "Boss",
      description: "A counter and a flag, as a boss with a counter-attack and a second phase needs.",
      content: {
        keys: {
          blocks: { type: "number", default: 0, description: "Blows blocked in a row." },
          enraged: { type: "boolean", default: false, description: "Whether the second phase has begun." },
        },
      },
    },
  ],
  ...namedEntries("keys"),
};
