import type { Json, Path } from "../documents/json";
import type { Schema } from "./schema";

/** What every input takes. An undefined value is a field that is not set. */
export interface InputProps {
  schema: Schema;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
  label: string;
  /** Where the value is in the open draft, if it is there: this shows the findings on it. */
  path?: Path;
}

export const asText = (value: Json | undefined): string =>
  value === undefined || value === null ? "" : typeof value === "string" ? value : JSON.stringify(value);

export function parseNumber(text: string): number | Error {
  const number = Number(text);
  return text.trim() !== "" && Number.isFinite(number) ? number : new Error("Write a number, such as 2 or 0.5.");
}
