import { applyEdits, type Edit } from "./edits";
import type { Json } from "./json";
import { editText } from "./text/editText";
import { parseJson } from "./text/syntax";

/** One state of a draft: its text, and the model that the visual editor shows. */
export interface Version {
  text: string;
  /** While the text cannot be read, this is the last model that could. */
  model: Json;
  unreadable: boolean;
  /** The server translates a tree between XML and its model, so one of the two may be waiting for the other. */
  behind: "text" | "model" | undefined;
  /** The XML that a tree's model was read from, to which its edits are applied. */
  source: string;
}

export const isTree = (kind: string): boolean => kind === "trees";

export function versionOf(kind: string, text: string, lastModel: Json = {}): Version {
  if (isTree(kind)) return { text, model: lastModel, unreadable: false, behind: "model", source: text };
  const model = parseJson(text);
  return { text, model: model ?? lastModel, unreadable: model === undefined, behind: undefined, source: "" };
}

export function edited(kind: string, version: Version, edits: readonly Edit[]): Version {
  const model = applyEdits(version.model, edits);
  if (isTree(kind)) return { ...version, model, behind: "text" };
  return { ...version, model, text: editText(version.text, edits) };
}
