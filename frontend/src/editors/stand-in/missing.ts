import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "../../api/client";
import { projectKey } from "../../api/projects";
import { getAll, route } from "../../api/untyped";

export type SavedTreeFile = Schemas["TreeFileView"];
export type Missing = Schemas["MissingStandIn"];

const NONE: SavedTreeFile[] = [];

/** The project's tree files as they are saved, with what each includes and lacks. */
export function useTreeFiles(project: string): SavedTreeFile[] {
  const { data = NONE } = useQuery({
    queryKey: [...projectKey(project), "tree-files"],
    queryFn: () => getAll<SavedTreeFile>(route(project, "tree-files")),
  });
  return data;
}

/** The nodes of these files that need a stand-in, each once. */
export function missingIn(files: readonly SavedTreeFile[]): Missing[] {
  const byType = new Map<string, Missing>();
  for (const node of files.flatMap((file) => file.missingStandIns)) {
    const { uses, choices } = byType.get(node.type) ?? { uses: 0, choices: node.choices };
    byType.set(node.type, {
      ...node,
      uses: uses + node.uses,
      choices: choices.filter((choice) => node.choices.includes(choice)),
    });
  }
  return [...byType.values()];
}
