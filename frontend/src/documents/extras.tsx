import { NewDocumentDialog } from "./NewDocumentDialog";
import { RenameDialog } from "./RenameDialog";
import { UnsavedQuestion } from "./UnsavedQuestion";

export function Extras() {
  return (
    <>
      <NewDocumentDialog />
      <RenameDialog />
      <UnsavedQuestion />
    </>
  );
}
