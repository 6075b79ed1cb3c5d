import { failedWith, type Page, request, type Schemas } from "../api/client";
import { postJson, route } from "../api/untyped";
import { type DocumentRef, type DraftFinding, idOf, type Stored } from "./draft";
import { type Json, pathOf } from "./json";
import { decode, type Encoding, encode } from "./text/encoding";
import { isTree } from "./version";

const mediaType = (kind: string) => (isTree(kind) ? "application/xml" : "application/json");

/** The document's present revision, or an earlier one; null if there is none. */
export async function fetchStored(ref: DocumentRef, revision?: number): Promise<Stored | null> {
  try {
    const response = await request(route(ref.project, idOf(ref)) + (revision ? `?revision=${revision}` : ""), {
      headers: { Accept: mediaType(ref.kind) },
      cache: "no-store",
    });
    return { ...decode(new Uint8Array(await response.arrayBuffer())), etag: response.headers.get("ETag") ?? "" };
  } catch (error) {
    if (failedWith(error, 404)) return null;
    throw error;
  }
}

/** Stores text over the revision with this tag or, with no tag, as a document that must not exist yet. */
export async function putText(ref: DocumentRef, text: string, encoding: Encoding, etag?: string): Promise<Stored> {
  const response = await request(route(ref.project, idOf(ref)), {
    method: "PUT",
    headers: { "Content-Type": mediaType(ref.kind), ...(etag ? { "If-Match": etag } : { "If-None-Match": "*" }) },
    body: encode(text, encoding),
  });
  return { text, encoding, etag: response.headers.get("ETag") ?? "" };
}

export async function deleteStored(ref: DocumentRef, etag: string): Promise<void> {
  await request(route(ref.project, idOf(ref)), { method: "DELETE", headers: { "If-Match": etag } });
}

/** Reads a tree file's XML, or applies an edited view to the XML that it was read from. */
export function convertTree(given: { xml?: string; view?: Json }): Promise<{ xml: string; view: Json }> {
  return postJson("/conversions/tree", given);
}

/** What the project's findings on this document would be if the text were saved. */
export async function checkText(ref: DocumentRef, text: string, signal: AbortSignal): Promise<DraftFinding[]> {
  const response = await request(route(ref.project, `findings/${idOf(ref)}`), {
    method: "POST",
    headers: { "Content-Type": mediaType(ref.kind) },
    body: encode(text, isTree(ref.kind) ? "utf-8-bom" : "utf-8"),
    signal,
  });
  const { items }: Page<Schemas["Finding"]> = await response.json();
  return items.map(({ severity, message, pointer, line, column }) => ({
    severity,
    message,
    path: pathOf(pointer),
    line,
    column,
  }));
}
