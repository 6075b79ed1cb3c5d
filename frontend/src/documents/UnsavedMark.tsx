import { IconPointFilled } from "@tabler/icons-react";
import type { DocumentRef } from "./draft";
import { useIsUnsaved } from "./openDrafts";

export function UnsavedMark({ document }: { document: DocumentRef }) {
  return (
    useIsUnsaved(document) && <IconPointFilled size={14} role="img" title="Unsaved changes" style={{ flex: "none" }} />
  );
}
