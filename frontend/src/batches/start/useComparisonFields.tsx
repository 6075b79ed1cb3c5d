import { Group, NativeSelect, ScrollArea, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { projectKey } from "../../api/projects";
import { getAll, route } from "../../api/untyped";
import { useProjectName } from "../../app/paths";
import { dayAndTime } from "../../app/words";
import type { Revision } from "../../history/revisions";
import { latestRevisionsQuery } from "../api";
import { RevisionChanges } from "../variants/RevisionChanges";

/** The fields that choose two revisions of a document, at first the last edit that was saved, and what they ask for. */
export function useComparisonFields(shown: boolean) {
  const project = useProjectName();
  const [chosen, choose] = useState<{ document?: string; from?: number; to?: number }>({});
  const edited = useQuery({ ...latestRevisionsQuery(project), enabled: shown })
    .data?.filter(({ revision }) => revision > 1)
    .toSorted((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt))
    .map(({ document }) => document);
  const document = chosen.document ?? edited?.[0];
  const history = useQuery({
    queryKey: [...projectKey(project), "revisions to compare", document],
    queryFn: () => getAll<Revision>(route(project, `history/${document}`)),
    enabled: shown && document !== undefined,
  }).data;
  const revisions = history?.filter(({ deleted }) => !deleted) ?? [];
  const to = chosen.to ?? revisions[0]?.revision;
  const from = chosen.from ?? revisions[1]?.revision ?? to;

  if (document === undefined) {
    const why = "No document has two revisions yet. Edit one and save it, and the edit can be compared here.";
    return { document, fields: edited && <Text>{why}</Text>, request: undefined };
  }
  const side = (label: string, end: "from" | "to", revision: number | undefined) => (
    <NativeSelect
      label={label}
      data={revisions.map((each) => ({
        value: String(each.revision),
        label: `Revision ${each.revision}, ${dayAndTime(each.savedAt)}`,
      }))}
      value={revision}
      onChange={({ target }) => choose({ ...chosen, [end]: Number(target.value) })}
    />
  );
  return {
    document,
    request: from && to ? { baseline: { [document]: from }, revisions: { [document]: to } } : undefined,
    fields: (
      <>
        <NativeSelect
          label="Document"
          data={edited}
          value={document}
          onChange={({ target }) => choose({ document: target.value })}
        />
        <Group gap="xs" grow>
          {side("Before", "from", from)}
          {side("After", "to", to)}
        </Group>
        <ScrollArea.Autosize mah={160} viewportProps={{ tabIndex: 0 }}>
          {from && to && <RevisionChanges {...{ project, document, from, to }} />}
        </ScrollArea.Autosize>
      </>
    ),
  };
}
