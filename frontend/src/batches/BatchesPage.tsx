import { Anchor, Button, Group, Table, Text } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconPlayerStop, IconTrash } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { Empty } from "../app/Empty";
import { Failure, notifyFailure } from "../app/Failure";
import { IconButton } from "../app/IconButton";
import { paths, useProjectName } from "../app/paths";
import shell from "../app/shell.module.css";
import { Toolbar } from "../app/slots";
import { dayAndTime } from "../app/words";
import { RunStatus } from "../live/RunStatus";
import { confirmAndDeleteBatch } from "./actions";
import { batchesQuery, cancelBatch } from "./api";
import { BATCH_KINDS, KIND_NAMES } from "./kinds";
import type { BatchSummary } from "./model";
import { exact, figure, percent } from "./numbers";
import { proposeBatch } from "./start/proposal";

const PAGE = 50;
const COLUMNS = ["Scenario", "Kind", "Status", "Seeds", "In brief", "Started"];

export function BatchesPage() {
  const project = useProjectName();
  const [limit, setLimit] = useState(PAGE);
  const { data, error } = useQuery({ ...batchesQuery(project, limit), staleTime: 0 });
  useDocumentTitle(`Batches · ${project} · Thicket`);
  return (
    <div className={shell.column}>
      <Toolbar>
        <Text component="h1" fw={600} mr="auto">
          Batches
        </Text>
        {KIND_NAMES.map((kind) => {
          const { command, icon: KindIcon } = BATCH_KINDS[kind];
          return (
            <Button
              key={kind}
              size="compact-sm"
              fz="xs"
              variant={kind === "single" ? "filled" : "default"}
              leftSection={<KindIcon size={14} />}
              onClick={() => proposeBatch({ kind })}
            >
              {command}
            </Button>
          );
        })}
      </Toolbar>
      <div className={shell.fill}>
        {error && <Failure error={error} />}
        {data?.items.length === 0 && (
          <Empty title="No batches yet">
            Is it too hard? Is it repetitive? What did my change do? A batch plays a scenario thousands of times, and
            answers with charts whose every bar opens a run.
          </Empty>
        )}
        {!!data?.items.length && (
          <Table highlightOnHover stickyHeader verticalSpacing={3} style={{ fontVariantNumeric: "tabular-nums" }}>
            <Table.Thead>
              <Table.Tr>
                {COLUMNS.map((column) => (
                  <Table.Th key={column} fz="xs" c="dimmed" h={30}>
                    {column}
                  </Table.Th>
                ))}
                <Table.Td />
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {data.items.map((batch) => (
                <BatchRow key={batch.id} batch={batch} />
              ))}
            </Table.Tbody>
          </Table>
        )}
        {data?.next && (
          <Button variant="subtle" m="xs" onClick={() => setLimit(limit + PAGE)}>
            Show older batches
          </Button>
        )}
      </div>
    </div>
  );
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
      </Table.Td>
    </Table.Tr>
  );
}
