import { lazy } from "react";
import type { Editor } from "../../documents/editor";
import { trialOf } from "../scenario/templates";
import { copySelected, pasteInto, removeSelected } from "./changes";
import { TEMPLATES } from "./templates";

export const editor: Editor = {
  kind: "brains",
  Visual: lazy(() => import("./BrainEditor")),
  templates: TEMPLATES,
  trial: (name) => trialOf("brain", name),
  locate: (_, path) => (path.length > 1 ? path.slice(0, 2) : []),
  copy: copySelected,
  paste: (model, _, clip) => pasteInto(model, clip),
  remove: removeSelected,
};
