import { allItems, encodePath, type Page, request } from "./client";

// Calls to routes whose paths hold a document's name, with slashes that the typed client would encode.

/** A route under a project. Operations on a document are prefixes of its id, since its name may hold slashes. */
export const route = (project: string, path: string): string =>
  `/projects/${encodeURIComponent(project)}/${encodePath(path)}`;

export async function getJson<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export const getAll = <T>(path: string): Promise<T[]> => allItems(getJson<Page<T>>(path).then((data) => ({ data })));

export async function postJson<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}
