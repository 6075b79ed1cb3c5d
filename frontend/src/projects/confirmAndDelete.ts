import { deleteProject } from "../api/projects";
import { confirm } from "../app/confirm";
import { notifyFailure } from "../app/Failure";
import { discardDrafts } from "../documents/openDrafts";

/** Deletes a project if the user agrees, and says whether it is gone. */
export async function confirmAndDelete(project: string): Promise<boolean> {
  const agreed = await confirm({
    title: `Delete ${project}?`,
    message: "Its documents, their history and its runs go with it, for good. Export it first to keep a copy.",
    action: "Delete the project",
  });
  if (!agreed) return false;
  try {
    await deleteProject(project);
    discardDrafts(project);
    return true;
  } catch (error) {
    notifyFailure(error);
    return false;
  }
}
