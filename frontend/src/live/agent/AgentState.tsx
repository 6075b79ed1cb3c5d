import { Badge, Group, Text } from "@mantine/core";
import { Section } from "../../app/Section";
import { EventRow } from "../EventRow";
import { valueText } from "../format";
import type { FrameAgent, RunEvent } from "../model";
import { useRun, useSelectedAgent, useSession } from "../session/context";
import { latest } from "../session/EventLog";
import classes from "./agent.module.css";
import { BlackboardTable } from "./BlackboardTable";
import { ForestState } from "./ForestState";

const FEED_LENGTH = 30;
/** These follow from the events beside them, and would crowd those out. */
const ROUTINE = new Set(["action.started", "action.completed", "move.started", "event.unmatched"]);

export function AgentState() {
  const agent = useSelectedAgent();
  if (!agent) return null;
  return (
    <>
      <Summary agent={agent} />
      {agent.forest && <ForestState forest={agent.forest} queue={agent.queue} />}
      <Feed agent={agent} />
      <BlackboardTable key={agent.name} agent={agent.name} values={agent.blackboard ?? {}} />
    </>
  );
}

function Summary({ agent }: { agent: FrameAgent }) {
  const facts = [
    agent.faction ?? "no faction",
    agent.alive ? `health ${Math.ceil(agent.health)}` : "down",
    agent.fighter ? `${valueText(agent.speed)} m/s` : `${Math.round(Math.abs(agent.speed) * 3.6)} km/h`,
    agent.vehicle && `in ${agent.vehicle}`,
    agent.driver && `driven by ${agent.driver}`,
    !agent.active && "deactivated",
  ];
  return (
    <Group className={classes.summary} gap={8} wrap="nowrap">
      {agent.state && (
        <Badge color="blue" size="md" flex="none" title="Its brain's state">
          {agent.state}
        </Badge>
      )}
      <Text size="xs" c="dimmed" truncate>
        {facts.filter(Boolean).join(" · ")}
      </Text>
    </Group>
  );
}

function Feed({ agent }: { agent: FrameAgent }) {
  const { events } = useSession();
  const tick = useRun(({ frame }) => frame?.tick ?? 0);
  useRun((state) => state.lastSeq);
  const notable = ({ type, queue }: RunEvent) =>
    !ROUTINE.has(type) && !(type === "queue.changed" && String(queue) === "");
  return (
    <Section title="Feed">
      <div className={classes.feed} style={{ height: agent.forest ? "25vh" : "36vh" }}>
        {latest(events.of(agent.name), tick, FEED_LENGTH, notable).map((event) => (
          <EventRow key={event.seq} event={event} />
        ))}
      </div>
    </Section>
  );
}
