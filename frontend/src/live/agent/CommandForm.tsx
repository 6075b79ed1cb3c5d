import { Autocomplete, Button, Group, NativeSelect, NumberInput, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { submitting } from "../../app/submitting";
import { spaced, typedValue, valueText } from "../format";
import type { RunCommand } from "../model";
import { useRun, useSelectedSpec, useSession } from "../session/context";

const TYPES = [
  { value: "event", label: "Raise an event" },
  { value: "override", label: "Offer an override" },
  { value: "set", label: "Change a blackboard value" },
  { value: "order", label: "Give an order" },
  { value: "message", label: "Send a message" },
  { value: "faction", label: "Change its faction" },
];

/** Each order, with the field that it needs. */
const ORDERS: Record<string, "position" | "target" | "route" | null> = {
  goTo: "position",
  follow: "target",
  attack: "target",
  patrol: "route",
  board: "target",
  leave: null,
  deactivate: null,
  activate: null,
};

interface Props {
  submitLabel: string;
  onSubmit: (command: RunCommand) => void;
}

/** Builds a command for the selected agent. The server checks it, and says what is wrong. */
export function CommandForm({ submitLabel, onSubmit }: Props) {
  const [type, setType] = useState("event");
  const selected = useRun((state) => state.selected);
  return (
    <Stack gap="xs">
      <NativeSelect
        label={`For ${selected}`}
        data={TYPES}
        value={type}
        onChange={({ target }) => setType(target.value)}
      />
      <Fields key={`${selected} ${type}`} type={type} submitLabel={submitLabel} onSubmit={onSubmit} />
    </Stack>
  );
}

function Fields({ type, submitLabel, onSubmit }: Props & { type: string }) {
  const session = useSession();
  const { scene } = session;
  const spec = useSelectedSpec();
  const [order, setOrder] = useState("goTo");
  const [key, setKey] = useState("");
  const agent = spec?.name;
  const blackboard = () => session.state.frame?.agents.find(({ name }) => name === agent)?.blackboard ?? {};
  const needs = type === "order" && ORDERS[order];

  function submit(form: FormData) {
    const { x, y, priority, value, data, to, ...texts } = Object.fromEntries(
      [...form].map(([name, entry]) => [name, String(entry).trim()]),
    );
    onSubmit({
      type,
      agent,
      ...texts,
      ...(to && { to }),
      ...(data && { data: typedValue(data) }),
      ...(priority && { priority: Number(priority) }),
      ...(needs === "position" && { position: { x: Number(x), y: Number(y) } }),
      ...(type === "set" && { values: { [key]: typedValue(value ?? "", blackboard()[key]) } }),
    });
  }

  const required = { required: true, withAsterisk: false };
  return (
    <form onSubmit={submitting((form) => submit(new FormData(form)))}>
      <Stack gap="xs">
        {type === "event" && <Autocomplete name="event" label="Event" data={spec?.events} {...required} />}
        {type === "message" && (
          <Group grow gap="xs">
            <TextInput name="message" label="Message" {...required} />
            <NativeSelect
              name="to"
              label="To"
              data={[{ value: "", label: "its allies nearby" }, ...scene.agents.map(({ name }) => name)]}
            />
          </Group>
        )}
        {(type === "event" || type === "message") && (
          <TextInput name="data" label="Data" placeholder='Optional, such as {"amount": 40}' />
        )}
        {type === "override" && (
          <Group grow gap="xs">
            <NativeSelect name="sequence" label="Sequence" data={spec?.sequences} {...required} />
            <NumberInput
              name="priority"
              label="Priority"
              defaultValue={5}
              allowDecimal={false}
              hideControls
              {...required}
            />
          </Group>
        )}
        {type === "set" && (
          <Group grow gap="xs">
            <Autocomplete label="Key" data={Object.keys(blackboard())} value={key} onChange={setKey} {...required} />
            <TextInput
              name="value"
              label="Value"
              placeholder={key in blackboard() ? valueText(blackboard()[key]) : ""}
            />
          </Group>
        )}
        {type === "order" && (
          <NativeSelect
            name="order"
            label="Order"
            data={Object.keys(ORDERS).map((value) => ({ value, label: spaced(value) }))}
            value={order}
            onChange={({ target }) => setOrder(target.value)}
          />
        )}
        {needs === "position" && (
          <Group grow gap="xs">
            <NumberInput name="x" label="x" defaultValue={scene.arena.width / 2} hideControls {...required} />
            <NumberInput name="y" label="y" defaultValue={scene.arena.height / 2} hideControls {...required} />
          </Group>
        )}
        {needs === "target" && (
          <NativeSelect
            name="target"
            label="Target"
            data={scene.agents.map(({ name }) => name).filter((name) => name !== agent)}
            {...required}
          />
        )}
        {needs === "route" && (
          <NativeSelect name="route" label="Route" data={Object.keys(scene.arena.routes)} {...required} />
        )}
        {type === "faction" && (
          <NativeSelect name="faction" label="Faction" data={scene.factions.map(({ name }) => name)} {...required} />
        )}
        <Button type="submit" variant="light" style={{ alignSelf: "flex-end" }}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
