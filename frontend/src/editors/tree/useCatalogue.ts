import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type Page, request } from "../../api/client";
import { projectKey } from "../../api/projects";
import { type Catalogue, catalogueOf, type NodeType } from "./logic/catalogue";
import type { TreeFile } from "./logic/model";

export function useNodeTypes(project: string) {
  return useQuery({
    queryKey: [...projectKey(project), "node-types"],
    queryFn: async () => {
      const response = await request(`/projects/${encodeURIComponent(project)}/node-types`);
      return ((await response.json()) as Page<NodeType>).items;
    },
  });
}

/** The node types for one file. It stays the same object while only the file's nodes change. */
export function useCatalogue(known: NodeType[], file: TreeFile, name: string): Catalogue {
  const { format, models } = file;
  const headings = JSON.stringify(file.trees.map(({ id, attributes }) => ({ id, attributes, root: null })));
  return useMemo(
    () => catalogueOf(known, { format, models, trees: JSON.parse(headings) }, `trees/${name}`),
    [known, format, models, headings, name],
  );
}
