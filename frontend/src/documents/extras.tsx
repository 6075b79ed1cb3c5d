import { NewDocumentDialog } from "./NewDocumentDialog";
import { RenameDialog } from "./RenameDialog";

export function Extras() {
  return (
    <>
      <NewDocumentDialog />
      <RenameDialog />
    </>
  );
}
