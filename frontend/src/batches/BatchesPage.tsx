import { Anchor, Group, Space, Table } from "@mantine/core";
import { IconPlayerStop, IconTrash } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { EditorsOnly } from "../access/role";
import { ViewerHint } from "../access/ViewerHint";
import { notifyFailure } from "../app/Failure";
import { IconButton } from "../app/IconButton";
import { PagedList } from "../app/PagedList";
import { paths } from "../app/paths";
import { ToolbarButton } from "../app/ToolbarButton";
import { dayAndTime } from "../app/words";
import { RunStatus } from "../live/RunStatus";
import { confirmAndDeleteBatch } from "./actions";
import { batchesQuery, cancelBatch } from "./api";
import { BATCH_KINDS, KIND_NAMES } from "./kinds";
import type { BatchSummary } from "./model";
import { exact, figure, percent } from "./numbers";
import { proposeBatch } from "./start/proposal";

const COLUMNS = ["Scenario", "Kind", "Status", "Seeds", "In brief", "Started"];

const useBatches = (project: string, limit: number) => useQuery({ ...batchesQuery(project, limit), staleTime: 0 });

export function BatchesPage() {
  return (
    <PagedList
      title="Batches"
      toolbar={
        <>
          <Space flex={1} />
          <ViewerHint>Viewers cannot start batches</ViewerHint>
          <EditorsOnly>
            <StartButtons />
          </EditorsOnly>
        </>
      }
      empty="Is it too hard? Is it repetitive? What did my change do? A batch plays a scenario thousands of times, and answers with charts whose every bar opens a run."
      columns={COLUMNS}
      useNewest={useBatches}
      row={(batch) => <BatchRow key={batch.id} batch={batch} />}
    />
  );
}

function StartButtons() {
  return KIND_NAMES.map((kind) => (
    <ToolbarButton
      key={kind}
      icon={BATCH_KINDS[kind].icon}
      variant={kind === "single" ? "filled" : "default"}
      onClick={() => proposeBatch({ kind })}
    >
      {BATCH_KINDS[kind].command}
    </ToolbarButton>
  ));
}

function inBrief({ kind, sweep, wins, draws, failed, done }: BatchSummary): string {
  if (sweep) return `${sweep.document} ${sweep.pointer} from ${exact(sweep.from)} to ${exact(sweep.to)}`;
  if (kind === "comparison") return "Two revisions on the same seeds";
  const shares = [...Object.entries(wins), ["nobody", draws] as const]
    .filter(([, won]) => won > 0)
    .map(([faction, won]) => `${faction} ${percent(won / (done - failed))}`);
  return [...shares, ...(failed > 0 ? [`${figure(failed)} failed`] : [])].join(" · ");
}

function BatchRow({ batch }: { batch: BatchSummary }) {
  const { id, project, status, done, runs } = batch;
  return (
    <Table.Tr>
      <Table.Td>
        <Anchor component={Link} to={paths.batch(project, id)} inherit fw={600}>
          {batch.scenario}
        </Anchor>
      </Table.Td>
      <Table.Td>{BATCH_KINDS[batch.kind].label}</Table.Td>
      <Table.Td>
        <RunStatus status={status} />
      </Table.Td>
      <Table.Td>{done < runs ? `${figure(done)} of ${figure(runs)}` : figure(runs)}</Table.Td>
      <Table.Td>{inBrief(batch)}</Table.Td>
      <Table.Td>{dayAndTime(batch.startedAt)}</Table.Td>
      <Table.Td>
        <EditorsOnly>
          <Group gap={2} justify="flex-end" wrap="nowrap">
            {status === "running" && (
              <IconButton
                label="Cancel"
                icon={IconPlayerStop}
                onClick={() => cancelBatch(project, id).catch(notifyFailure)}
              />
            )}
            <IconButton label="Delete" icon={IconTrash} onClick={() => confirmAndDeleteBatch(batch)} />
          </Group>
        </EditorsOnly>
      </Table.Td>
    </Table.Tr>
  );
}
