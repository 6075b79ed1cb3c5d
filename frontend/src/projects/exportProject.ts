import { exportUrl } from "../api/projects";
import { askAboutDrafts } from "../documents/UnsavedQuestion";

export async function exportProject(project: string): Promise<void> {
  if (await askAboutDrafts(project, "Export")) location.assign(exportUrl(project));
}
