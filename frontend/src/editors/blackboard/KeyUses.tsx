import { Anchor, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { projectKey } from "../../api/projects";
import { paths, useProjectName } from "../../app/paths";
import { getAll, route } from "../../documents/server";

type Use = Schemas["KeyUse"];

export type ProjectKey = Schemas["KeyUsage"];

export function useProjectKeys(): ProjectKey[] {
  const project = useProjectName();
  return (
    useQuery({ queryKey: [...projectKey(project), "keys"], queryFn: () => getAll<ProjectKey>(route(project, "keys")) })
      .data ?? []
  );
}

/** The documents that read a key, or that write it, with a link to each place. */
export function KeyUses({ of: key, that }: { of: ProjectKey | undefined; that: "reads" | "writes" }) {
  const project = useProjectName();
  const uses = key?.uses.filter((use) => use[that]) ?? [];
  if (uses.length === 0) {
    return (
      <Text size="xs" c="dimmed">
        {key?.sensor && that === "writes" ? "the world" : "nothing"}
      </Text>
    );
  }
  const link = ({ document, pointer, line, column }: Use, text: string | number) => (
    <Anchor
      key={`${line}:${column}`}
      component={Link}
      to={paths.document(project, document, { at: pointer, line, column })}
      title={`${document}, line ${line}`}
      inherit
      mr={6}
    >
      {text}
    </Anchor>
  );
  return [...new Set(uses.map(({ document }) => document))].map((document) => (
    <Text key={document} size="xs" style={{ overflowWrap: "anywhere" }}>
      {uses
        .filter((use) => use.document === document)
        .map((use, index) => link(use, index === 0 ? document : index + 1))}
    </Text>
  ));
}
