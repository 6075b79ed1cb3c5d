import { Anchor, Badge, Group, Text } from "@mantine/core";
import { IconBolt, IconLock, IconLockOpen } from "@tabler/icons-react";
import { Link } from "react-router";
import { paths, useProjectName } from "../../app/paths";
import { Section } from "../../app/Section";
import { frames, spaced } from "../format";
import { Meter } from "../Meter";
import type { ForestState as Forest } from "../model";
import { useSession } from "../session/context";
import classes from "./agent.module.css";

/** A forest runner's current action, queue and pending override. Each keeps its height, so that nothing jumps. */
export function ForestState({ forest, queue }: { forest: Forest; queue: string[] }) {
  const project = useProjectName();
  const { action, pending, hold, passive, sequence, document } = forest;
  const { tickRate } = useSession().scene;
  return (
    <>
      <Section
        title="Current action"
        right={
          <Anchor component={Link} to={paths.document(project, document)} size="xs" truncate>
            {document}
          </Anchor>
        }
      >
        <div className={classes.action}>
          {action ? (
            <CurrentAction action={action} />
          ) : (
            <Text c="dimmed">{passive ? "None: in a passive spell" : "None"}</Text>
          )}
        </div>
      </Section>
      <Section
        title="Queue"
        right={
          <Text size="xs" c="dimmed" truncate>
            {sequence && `sequence ${sequence}`}
            {hold != null && `, hold ${hold}`}
          </Text>
        }
      >
        <ol className={classes.queue}>
          {queue.length === 0 && <li data-empty>Empty</li>}
          {queue.map((step, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place, and may repeat
            <li key={place} title={step}>
              {step}
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Pending override">
        <Group gap={6} wrap="nowrap" h={22}>
          {pending ? (
            <>
              <Badge color="violet" size="md" flex="none" leftSection={<IconBolt size={12} />}>
                {pending.sequence}
              </Badge>
              <Text size="xs" truncate>
                priority {pending.priority}, waiting {frames(pending.age, tickRate)} for the{" "}
                {spaced(pending.waitingFor)}
              </Text>
            </>
          ) : (
            <Text c="dimmed">None</Text>
          )}
        </Group>
      </Section>
    </>
  );
}

function CurrentAction({
  action: { name, phase, age, duration, lock, locked },
}: {
  action: NonNullable<Forest["action"]>;
}) {
  const { tickRate } = useSession().scene;
  const active = phase === "active";
  const lockEnds = Math.min(lock ?? Infinity, duration ?? Infinity);
  return (
    <>
      <Group gap={8} wrap="nowrap" mb={4}>
        <Text size="md" fw={600} truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed" flex="1 0 auto">
          {active ? "" : "trying to start, "}
          {frames(age, tickRate)}
          {active && duration ? ` of ${frames(duration, tickRate)}` : ""}
        </Text>
        <Badge
          color={locked ? "orange" : "gray"}
          flex="none"
          leftSection={locked ? <IconLock size={11} /> : <IconLockOpen size={11} />}
        >
          {!locked ? "unlocked" : lockEnds < Infinity ? `locked ${frames(lockEnds - age, tickRate)} more` : "locked"}
        </Badge>
      </Group>
      <Meter
        label="Progress of the action"
        value={active ? age : 0}
        max={duration ?? 0}
        colour="var(--mantine-color-blue-5)"
        height={6}
      />
      {active && duration ? (
        <div className={classes.lock} title="The animation lock" style={{ width: `${(100 * lockEnds) / duration}%` }} />
      ) : null}
    </>
  );
}
