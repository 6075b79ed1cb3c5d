import { Box, Group, Text } from "@mantine/core";
import { type Change, set } from "../../../documents/edits";
import { type Json, listAt, type Path, textAt } from "../../../documents/json";
import { useDocument } from "../../../documents/useDraft";
import { useRename } from "../../../documents/useRename";
import { AddButton } from "../../../forms/AddButton";
import { FieldRow } from "../../../forms/FieldRow";
import { FindingsAt } from "../../../forms/findings";
import { NameField } from "../../../forms/NameField";
import { Picker } from "../../../forms/Picker";
import { SchemaForm } from "../../../forms/SchemaForm";
import { UsesButton } from "../../../forms/UsesButton";
import { ReplaceButton } from "../Marks";
import { timingOf } from "../model/frames";
import { contents } from "../model/parts";
import { useForest } from "../useForest";
import { FrameBar, useScale } from "./FrameBar";
import { newActions } from "./newActions";

/** The action at `path`, or the one that the step there names. */
export function ActionForm({ path: selected }: { path: Path }) {
  const { change, select, current } = useDocument();
  const rename = useRename();
  const { model, inherited, actions, actionSchema } = useForest();
  const isStep = selected[0] !== "actions";
  const name = isStep ? (textAt(model, selected) ?? "") : String(selected[1]);
  const path = ["actions", name];
  const action = actions.get(name);
  const base = inherited.actions.get(name);
  const scale = useScale(timingOf(action, actionSchema).length);
  const defining = (value: Json): Change => ({ edits: [set(path, value)] });

  if (action === undefined) {
    const choices = () => [
      ...newActions(name, [], (_, value) => change(defining(value))),
      ...[...actions.keys()].map((other) => ({
        label: other,
        group: "Use another action",
        choose: () => change({ edits: [set(selected, other)] }),
      })),
    ];
    return (
      <>
        <FindingsAt path={selected} />
        <Picker prompt="Create it, or use another" choices={choices}>
          <AddButton>Create {name}, or use another</AddButton>
        </Picker>
      </>
    );
  }

  const users = listAt(model, ["sequences"]).filter((sequence) => contents(sequence).includes(name));
  const renameTo = async (to: string) => {
    const renamed = await rename({ what: "action", from: name, to });
    if (renamed && !isStep && current().selection.length === 0) select([["actions", to]]);
  };
  return (
    <>
      {base ? (
        <Group justify="space-between" gap="xs">
          <Text>
            {name} is inherited from {base.from}.
          </Text>
          <ReplaceButton name={name} change={defining(action)} />
        </Group>
      ) : (
        <FieldRow label="Name">
          <NameField
            label="Name"
            value={name}
            taken={[...actions.keys()]}
            onRename={renameTo}
            rightSection={<UsesButton what="action" name={name} />}
          />
        </FieldRow>
      )}
      <Box my={6} mr={22}>
        <FrameBar name={name} action={action} scale={scale} editable={!base} />
      </Box>
      {!base && <SchemaForm schema={actionSchema} path={path} />}
      {users.length > 0 && (
        <Text size="xs" c="dimmed" mt="xs">
          Used in {users.map((sequence) => textAt(sequence, ["id"])).join(", ")}.
        </Text>
      )}
    </>
  );
}
