import { ActionIcon, Anchor, Button, Group, Table, Text, Tooltip, VisuallyHidden } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconDownload, IconPin, IconPinFilled, IconPlayerStop, IconTrash } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { eventsExportUrl, runsQuery } from "../../api/simulations";
import { Empty } from "../../app/Empty";
import { Failure } from "../../app/Failure";
import { IconButton } from "../../app/IconButton";
import { paths, useProjectName } from "../../app/paths";
import shell from "../../app/shell.module.css";
import { Toolbar } from "../../app/slots";
import { dayAndTime } from "../../app/words";
import { clock } from "../../live/format";
import { isLive, type Run } from "../../live/model";
import { RunStatus } from "../../live/RunStatus";
import { confirmAndDeleteRun, stopRun, togglePin } from "./actions";

const PAGE = 50;
const COLUMNS = ["Scenario", "Status", "Winner", "Length", "Seed", "Started", "Forked from"];

export function RunsPage() {
  const project = useProjectName();
  const [limit, setLimit] = useState(PAGE);
  const { data, error } = useQuery({ ...runsQuery(project, limit), staleTime: 0 });
  useDocumentTitle(`Runs · ${project} · Thicket`);
  return (
    <div className={shell.column}>
      <Toolbar>
        <Text component="h1" fw={600}>
          Runs
        </Text>
        <Text size="xs" c="dimmed">
          Every run is recorded. Old recordings are pruned, except those that you pin.
        </Text>
      </Toolbar>
      <div className={shell.fill}>
        {error && <Failure error={error} />}
        {data?.items.length === 0 && <Empty title="No runs yet">Run a scenario, and its recording is kept here.</Empty>}
        {!!data?.items.length && (
          <Table highlightOnHover stickyHeader verticalSpacing={3} style={{ fontVariantNumeric: "tabular-nums" }}>
            <Table.Thead>
              <Table.Tr>
                {COLUMNS.map((column) => (
                  <Table.Th key={column} fz="xs" c="dimmed" h={30}>
                    {column}
                  </Table.Th>
                ))}
                <Table.Th>
                  <VisuallyHidden>Actions</VisuallyHidden>
                </Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {data.items.map((run) => (
                <RunRow key={run.id} run={run} />
              ))}
            </Table.Tbody>
          </Table>
        )}
        {data?.next && (
          <Button variant="subtle" m="xs" onClick={() => setLimit(limit + PAGE)}>
            Show older runs
          </Button>
        )}
      </div>
    </div>
  );
}

function RunRow({ run }: { run: Run }) {
  const { id, project, scenario, parent, pinned, tickRate } = run;
  return (
    <Table.Tr>
      <Table.Td>
        <Anchor component={Link} to={paths.run(project, id)} inherit fw={600}>
          {scenario}
        </Anchor>
      </Table.Td>
      <Table.Td>
        <RunStatus status={run.status} />
      </Table.Td>
      <Table.Td>{run.winner}</Table.Td>
      <Table.Td>{clock(run.tick, tickRate)}</Table.Td>
      <Table.Td c="dimmed">{run.seed}</Table.Td>
      <Table.Td>{dayAndTime(run.startedAt)}</Table.Td>
      <Table.Td>
        {parent && (
          <Anchor component={Link} to={paths.run(project, parent.id, { tick: parent.tick })} inherit>
            the original at {clock(parent.tick, tickRate)}
          </Anchor>
        )}
      </Table.Td>
      <Table.Td>
        <Group gap={2} justify="flex-end" wrap="nowrap">
          {isLive(run) && <IconButton label="Stop" icon={IconPlayerStop} onClick={() => stopRun(run)} />}
          <IconButton
            label="Pin"
            icon={pinned ? IconPinFilled : IconPin}
            active={pinned}
            onClick={() => togglePin(run)}
          />
          <Tooltip label="Download the events">
            <ActionIcon
              component="a"
              href={eventsExportUrl(id)}
              aria-label="Download the events"
              variant="subtle"
              color="gray"
            >
              <IconDownload size={16} />
            </ActionIcon>
          </Tooltip>
          <IconButton label="Delete" icon={IconTrash} onClick={() => confirmAndDeleteRun(run)} />
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
