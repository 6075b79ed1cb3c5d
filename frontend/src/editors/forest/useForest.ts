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
  schema: Schema | undefined;
  actionSchema: Schema | undefined;
}

export const ForestContext = createContext<Forest | undefined>(undefined);

export function useForest(): Forest {
  const forest = use(ForestContext);
  if (!forest) throw new Error("This component belongs inside the forest editor.");
  return forest;
}

async function basesOf(project: string, name: string | undefined, seen: string[]): Promise<Inherited[]> {
  if (!name || seen.includes(name)) return [];
  const value = await queryClient.fetchQuery(storedModelQuery({ project, kind: "forests", name }));
  return [...(await basesOf(project, textAt(value, ["extends"]), [...seen, name])), { from: name, value }];
}

export function useWholeForest(): Forest {
  const { project, name } = useDocument();
  const [model] = useDraft((state) => [state.model]);
  const schema = useSchema("forests");
  const base = textAt(model, ["extends"]);
  const { data: bases } = useQuery({
    queryKey: [...projectKey(project), "bases", name, base],
    queryFn: () => basesOf(project, base, [name]),
  });
  return useMemo(() => {
    const inherited = inheritance(model ?? {}, bases ?? []);
    return {
      model: model ?? {},
      inherited,
      actions: new Map([
        ...Object.entries(objectAt(model, ["actions"])),
        ...[...inherited.actions].map(([action, { value }]) => [action, value] as const),
      ]),
      sequences: [...sequenceIds(model ?? {}), ...inherited.sequences.keys()],
      schema,
      actionSchema: schemaAt(schema, ["actions", "*"]),
    };
  }, [model, bases, schema]);
}
