import { useQuery } from "@tanstack/react-query";
import { createContext, use, useMemo } from "react";
import { projectKey } from "../../api/projects";
import { queryClient } from "../../api/queryClient";
import { type Json, objectAt, textAt } from "../../documents/json";
import { storedModelQuery } from "../../documents/queries";
import { useDocument, useDraft } from "../../documents/useDraft";
import { type Schema, schemaAt, useSchema } from "../../forms/schema";
import { type Inheritance, type Inherited, inheritance, sequenceIds } from "./model/parts";

/** The open forest together with what it inherits. */
export interface Forest {
  model: Json;
  inherited: Inheritance;
  actions: Map<string, Json>;
  sequences: string[];
  schema: Schema;
  actionSchema: Schema | undefined;
}

/** Completes a draft's model. It changes only with the forests extended, so an edit does not repaint every card. */
type Completion = (model: Json) => Forest;

export const ForestContext = createContext<Completion | undefined>(undefined);

async function basesOf(project: string, name: string | undefined, seen: string[]): Promise<Inherited[]> {
  if (!name || seen.includes(name)) return [];
  const value = await queryClient.fetchQuery(storedModelQuery({ project, kind: "forests", name }));
  return [...(await basesOf(project, textAt(value, ["extends"]), [...seen, name])), { from: name, value }];
}

function completion(bases: Inherited[], schema: Schema): Completion {
  let latest: Forest | undefined;
  return (model) => {
    if (latest && latest.model === model) return latest;
    const inherited = inheritance(model, bases);
    latest = {
      model,
      inherited,
      actions: new Map([
        ...Object.entries(objectAt(model, ["actions"])),
        ...[...inherited.actions].map(([action, { value }]) => [action, value] as const),
      ]),
      sequences: [...sequenceIds(model), ...inherited.sequences.keys()],
      schema,
      actionSchema: schemaAt(schema, ["actions", "*"]),
    };
    return latest;
  };
}

/** The value for `ForestContext`, once the schema has come. */
export function useCompletion(): Completion | undefined {
  const { project, name } = useDocument();
  const schema = useSchema("forests");
  const base = useDraft(({ model }) => textAt(model, ["extends"]));
  const { data: bases } = useQuery({
    queryKey: [...projectKey(project), "bases", name, base],
    queryFn: () => basesOf(project, base, [name]),
    enabled: base !== undefined,
  });
  return useMemo(() => schema && completion(bases ?? [], schema), [bases, schema]);
}

function useComplete(): Completion {
  const complete = use(ForestContext);
  if (!complete) throw new Error("This component belongs inside the forest editor.");
  return complete;
}

/** Repaints on every edit. What is drawn many times over takes a slice instead. */
export const useForest = (): Forest => useForestSlice((forest) => forest);

export function useForestSlice<T>(slice: (forest: Forest) => T): T {
  const complete = useComplete();
  return useDraft(({ model }) => slice(complete(model)));
}

export const useActionSchema = (): Schema | undefined => useForestSlice(({ actionSchema }) => actionSchema);

/** The forest as it stands when asked, for handlers. */
export function useForestNow(): () => Forest {
  const complete = useComplete();
  const { current } = useDocument();
  return () => complete(current().model);
}
