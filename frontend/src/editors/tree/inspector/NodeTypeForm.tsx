import { Button, NativeSelect, Text } from "@mantine/core";
import { IconTrash } from "@tabler/icons-react";
import { EditorsOnly } from "../../../access/role";
import { notifyFailure } from "../../../app/Failure";
import { IconButton } from "../../../app/IconButton";
import { remove, set } from "../../../documents/edits";
import { useDocument } from "../../../documents/useDraft";
import { FieldRow } from "../../../forms/FieldRow";
import { FindingsAt } from "../../../forms/findings";
import { NameField } from "../../../forms/NameField";
import { Section } from "../../../forms/Section";
import { type Model, nameProblem } from "../logic/model";
import { renameType } from "../logic/models";
import { useWorkbench } from "../workbench";
import { PortDeclarations } from "./PortDeclarations";

/** One of the user's own node types, as the file's TreeNodesModel declares it. */
export function NodeTypeForm({ model, index }: { model: Model; index: number }) {
  const { file, catalogue } = useWorkbench();
  const { edit, change, select } = useDocument();
  const path = ["models", index];
  const rename = (id: string) =>
    nameProblem(id) ? notifyFailure(nameProblem(id)) : edit(...renameType(file, index, id));

  return (
    <>
      <Section
        title="Node type"
        actions={
          <>
            <EditorsOnly>
              <IconButton
                label="Delete this node type"
                icon={IconTrash}
                size="sm"
                onClick={() => change({ edits: [remove(path)], select: [] })}
              />
            </EditorsOnly>
            <Button size="compact-xs" variant="default" onClick={() => select([])}>
              Done
            </Button>
          </>
        }
      >
        <Text size="xs" c="dimmed" mb={4}>
          Your game implements it. To run it here too, give it a stand-in.
        </Text>
        <FindingsAt path={path} exactly />
        <FieldRow label="Name" help="This file's nodes of the type are renamed with it.">
          <NameField label="Type name" value={model.id} taken={catalogue.types.map(({ id }) => id)} onRename={rename} />
        </FieldRow>
        <FieldRow label="Category" help="A control node has any number of children, a decorator one, the others none.">
          <NativeSelect
            aria-label="Category"
            data={[...new Set(["Action", "Condition", "Control", "Decorator", model.category])]}
            value={model.category}
            onChange={(event) => edit(set([...path, "category"], event.currentTarget.value))}
          />
        </FieldRow>
      </Section>
      <PortDeclarations id={model.id} category={model.category} />
    </>
  );
}
