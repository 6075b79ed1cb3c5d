import { Button, Group } from "@mantine/core";
import { Link } from "react-router";
import { EditorsOnly } from "../../access/role";
import { Empty } from "../../app/Empty";
import { notifyFailure } from "../../app/Failure";
import { restoreDeleted, useRevisions } from "../../history/revisions";
import { type DocumentRef, idOf } from "../draft";
import { openNewDocument } from "../NewDocumentDialog";
import { documentUrl } from "../queries";

export function MissingDocument({ document }: { document: DocumentRef }) {
  const last = useRevisions(document).data?.[0];
  if (last?.renamedTo) {
    return (
      <Empty title={`${idOf(document)} was renamed to ${last.renamedTo}`}>
        <Group justify="center" gap="xs" mt="xs">
          <Button component={Link} to={documentUrl(document.project, document.kind, last.renamedTo)}>
            Open it
          </Button>
        </Group>
      </Empty>
    );
  }
  const deleted = last !== undefined;
  return (
    <Empty title={deleted ? `${idOf(document)} was deleted` : `There is no ${idOf(document)}`}>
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
