import { queryOptions, useQuery } from "@tanstack/react-query";
import { allItems, type Page, request } from "./client";
import { queryClient } from "./queryClient";

export interface Project {
  name: string;
}
export interface DocumentSummary {
  name: string;
  revision: number;
}
export interface Finding {
  severity: "error" | "warning";
  document: string;
  location: { pointer?: string; line?: number; column?: number };
  message: string;
}

function list<T>(path: string): Promise<T[]> {
  return allItems(request(path).then(async (response) => ({ data: (await response.json()) as Page<T> })));
}

export const projectsKey = ["projects"] as const;

/** The prefix of every query that must be fetched again when the project's documents change. */
export const projectKey = (project: string) => ["project", project] as const;

export function useProjects() {
  return useQuery({ queryKey: projectsKey, queryFn: () => list<Project>("/projects") });
}

export function documentsQuery(project: string, kind: string) {
  return queryOptions({
    queryKey: [...projectKey(project), "documents", kind],
    queryFn: () => list<DocumentSummary>(`/projects/${encodeURIComponent(project)}/${kind}`),
  });
}

export function useDocuments(project: string, kind: string) {
  return useQuery(documentsQuery(project, kind));
}

export function useFindings(project: string) {
  return useQuery({
    queryKey: [...projectKey(project), "findings"],
    queryFn: () => list<Finding>(`/projects/${encodeURIComponent(project)}/findings`),
  });
}

/** To be called after any save, rename, deletion or import. */
export function documentsChanged(project: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: projectKey(project) });
}
