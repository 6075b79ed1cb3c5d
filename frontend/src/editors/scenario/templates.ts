import type { NewDocument, Template } from "../../documents/editor";
import type { JsonObject } from "../../documents/json";
import { FIELD } from "../arena/templates";
import { PATROL } from "../tree/templates";

const field: NewDocument = { kind: "arenas", name: "field", content: FIELD };
const car: NewDocument = { kind: "bodies", name: "car", content: { radius: 1.5, vehicle: {} } };

const drive = (behaviour: JsonObject) => ({
  arena: field.name,
  duration: "60s",
  agents: [{ name: "car", body: car.name, position: [20, 25], ...behaviour }],
});

/** A scenario in which one vehicle runs a brain or a tree, followed by the documents that it needs. */
export function trialOf(kind: "brain" | "tree", name: string): NewDocument[] {
  const scenario = `try-${name.replace(/\.xml$/i, "").replaceAll("/", "-")}`;
  return [{ kind: "scenarios", name: scenario, content: drive({ [kind]: name }) }, field, car];
}

export const TEMPLATES: Template[] = [
  {
    title: "Vehicle on patrol",
    description: "A car that laps a route. Comes with its arena, body and tree.",
    content: drive({ tree: "patrol.xml" }),
    companions: [field, car, { kind: "trees", name: "patrol.xml", content: PATROL }],
  },
  {
    title: "Empty",
    description: "An arena with nobody in it yet.",
    content: { arena: field.name, duration: "60s" },
    companions: [field],
  },
];
