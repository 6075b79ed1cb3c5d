import { useQuery } from "@tanstack/react-query";
import type { Schemas } from "../api/client";
import { failedWith } from "../api/client";
import { documentsChanged, projectKey } from "../api/projects";
import { getAll, postJson, route } from "../api/untyped";
import { type DocumentRef, idOf } from "../documents/draft";
import { fetchStored } from "../documents/server";

export type Revision = Schemas["Revision"];

/** Newest first; none for a document that has never existed. */
export function useRevisions(ref: DocumentRef) {
  return useQuery({
    queryKey: [...projectKey(ref.project), "history", idOf(ref)],
    queryFn: () =>
      getAll<Revision>(route(ref.project, `history/${idOf(ref)}`)).catch((error: unknown) => {
        if (failedWith(error, 404)) return [];
        throw error;
      }),
    gcTime: 0,
  });
}

export function useRevision(ref: DocumentRef, revision: number | undefined) {
  return useQuery({
    queryKey: [...projectKey(ref.project), "revision", idOf(ref), revision],
    queryFn: () => fetchStored(ref, revision),
    enabled: revision !== undefined,
  }).data;
}

export function useDeleted(project: string) {
  return useQuery({
    queryKey: [...projectKey(project), "deleted"],
    queryFn: () => getAll<Revision>(`${route(project, "documents")}?deleted=true`),
  });
}

export async function restoreDeleted(ref: DocumentRef): Promise<void> {
  await postJson(route(ref.project, "changes"), { changes: [{ op: "restore", document: idOf(ref) }] });
  await documentsChanged(ref.project);
}
