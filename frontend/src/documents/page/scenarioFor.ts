import { documentsQuery } from "../../api/projects";
import { queryClient } from "../../api/queryClient";
import type { DocumentRef } from "../draft";
import { isObject, type Json } from "../json";
import { storedModelQuery } from "../queries";

/** The kind of document that each of these fields names. */
const NAMING_FIELDS: Record<string, string> = {
  forest: "forests",
  extends: "forests",
  tree: "trees",
  brain: "brains",
  blackboard: "blackboards",
  factions: "factions",
  body: "bodies",
  arena: "arenas",
};

function namedBy(project: string, model: Json): DocumentRef[] {
  if (Array.isArray(model)) return model.flatMap((item) => namedBy(project, item));
  if (!isObject(model)) return [];
  return Object.entries(model).flatMap(([field, value]) => {
    const kind = Object.hasOwn(NAMING_FIELDS, field) ? NAMING_FIELDS[field] : undefined;
    return kind && typeof value === "string"
      ? [{ project, kind, name: value.replace(/#.*/, "") }]
      : namedBy(project, value);
  });
}

async function uses(user: DocumentRef, used: DocumentRef, seen = new Set<string>()): Promise<boolean> {
  if (user.kind === used.kind && user.name === used.name) return true;
  const id = `${user.kind}/${user.name}`;
  if (seen.has(id) || !["scenarios", "brains", "forests"].includes(user.kind)) return false;
  seen.add(id);
  for (const named of namedBy(user.project, await queryClient.fetchQuery(storedModelQuery(user)))) {
    if (await uses(named, used, seen)) return true;
  }
  return false;
}

/** The scenario that shows a document at work: `preferred` if that one does, or else the first that does. */
export async function scenarioFor(ref: DocumentRef, preferred: string | null): Promise<string | undefined> {
  const scenarios = await queryClient.fetchQuery(documentsQuery(ref.project, "scenarios"));
  const names = scenarios.map(({ name }) => name).toSorted((a, b) => Number(b === preferred) - Number(a === preferred));
  for (const name of names) {
    if (await uses({ project: ref.project, kind: "scenarios", name }, ref)) return name;
  }
  return undefined;
}
