import { IconRestore, IconTrash } from "@tabler/icons-react";
import { EditorsOnly } from "../access/role";
import { notifyFailure } from "../app/Failure";
import { IconButton } from "../app/IconButton";
import { paths, useProjectName } from "../app/paths";
import { SidebarGroup, SidebarLink, type SidebarSection } from "../app/Sidebar";
import { restoreDeleted, useDeleted } from "./revisions";

export const section: SidebarSection = { order: 90, Component: DeletedDocuments };

function DeletedDocuments() {
  const project = useProjectName();
  const deleted = useDeleted(project).data ?? [];
  if (deleted.length === 0) return null;
  return (
    <SidebarGroup title="Deleted" count={deleted.length}>
      {deleted.map(({ document, kind, name }) => (
        <SidebarLink
          key={document}
          to={paths.document(project, document)}
          label={document}
          icon={IconTrash}
          actions={
            <EditorsOnly>
              <IconButton
                label={`Restore ${document}`}
                icon={IconRestore}
                size="sm"
                onClick={() => restoreDeleted({ project, kind, name }).catch(notifyFailure)}
              />
            </EditorsOnly>
          }
        />
      ))}
    </SidebarGroup>
  );
}
