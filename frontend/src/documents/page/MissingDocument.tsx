import { Button, Group } from "@mantine/core";
import { EditorsOnly } from "../../access/role";
import { Empty } from "../../app/Empty";
import { notifyFailure } from "../../app/Failure";
import { restoreDeleted, useRevisions } from "../../history/revisions";
import { type DocumentRef, idOf } from "../draft";
import { openNewDocument } from "../NewDocumentDialog";

export function MissingDocument({ document }: { document: DocumentRef }) {
  const deleted = Boolean(useRevisions(document).data?.length);
  return (
    <Empty title={deleted ? `${idOf(document)} was deleted or renamed` : `There is no ${idOf(document)}`}>
      <EditorsOnly>
        <Group justify="center" gap="xs" mt="xs">
          {deleted && <Button onClick={() => restoreDeleted(document).catch(notifyFailure)}>Restore it</Button>}
          <Button variant="default" onClick={() => openNewDocument(document)}>
            Create it
          </Button>
        </Group>
      </EditorsOnly>
    </Empty>
  );
}
