import { useQuery } from "@tanstack/react-query";
import type { TreeFile } from "../editors/tree/logic/model";
import { resolveInclude } from "../editors/tree/logic/trees";
import { fetchTreeFile } from "../editors/tree/stored";
import type { Run } from "../live/model";
import type { Files } from "./expand";

/** A tree document and all that it includes, at the revisions that the run plays, whatever has been saved since. */
export function usePinnedFiles({ id, project, revisions }: Run, document: string) {
  return useQuery({
    queryKey: ["pinned trees", id, document],
    staleTime: Number.POSITIVE_INFINITY,
    queryFn: async (): Promise<Files> => {
      const files = new Map<string, TreeFile>();
      const wanted = new Set([document]);
      for (const next of wanted) {
        const file = await fetchTreeFile(project, next, revisions[next]);
        files.set(next, file);
        const included = file.includes.map(({ path }) => resolveInclude(next, path));
        for (const each of included.filter((name) => name in revisions)) wanted.add(each);
      }
      return files;
    },
  });
}
