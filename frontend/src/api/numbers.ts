import { queryOptions, useQuery } from "@tanstack/react-query";
import type { Schemas } from "./client";
import { projectKey } from "./projects";
import { getAll, route } from "./untyped";

/** The numbers that a sweep can vary in a document, at its latest revision unless one is given. */
export function numbersQuery(project: string, document: string, revision?: number) {
  return queryOptions({
    queryKey: [...projectKey(project), "numbers", document, revision],
    async queryFn() {
      const address = route(project, `numbers/${document}`) + (revision ? `?revision=${revision}` : "");
      return (await getAll<Schemas["Tunable"]>(address)).map((number) => ({ ...number, document }));
    },
  });
}

/** The number that a sweep varies, as it was written, and its name in the designer's words. */
export function useSweptNumber(
  { project, revisions }: { project: string; revisions: Record<string, number> },
  { document, pointer }: { document: string; pointer: string },
) {
  const numbers = useQuery(numbersQuery(project, document, revisions[document])).data;
  const number = numbers?.find((each) => each.pointer === pointer);
  return {
    name: number ? `${document} › ${number.label}` : document,
    unit: number?.unit ?? "",
    written: number?.value,
  };
}
