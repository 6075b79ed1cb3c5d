import { request } from "../api/client";
import { route } from "../api/untyped";
import { type DocumentRef, idOf } from "./draft";

/** Hands a file to the browser to save. */
export function saveAs(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Fetches the zip before saving it, since a plain link would hide the reason for a refusal. */
export async function exportForGroot(ref: DocumentRef) {
  const zip = await request(route(ref.project, `groot-export/${idOf(ref)}`));
  saveAs(await zip.blob(), `${ref.name.replace(/^.*\/|\.(xml|btproj)$/g, "")}-groot.zip`);
}
