import { Box, SegmentedControl, Text } from "@mantine/core";
import { IconTrash } from "@tabler/icons-react";
import { IconButton } from "../../app/IconButton";
import { plural } from "../../app/words";
import { removeAll, rename as renameField } from "../../documents/edits";
import { at, type Json, listAt, type Path, pointer, textAt } from "../../documents/json";
import { useDocument, useDraft, useOpenDraft } from "../../documents/useDraft";
import { useRename } from "../../documents/useRename";
import { removeAsking } from "../../documents/uses";
import { FieldRow } from "../../forms/FieldRow";
import { asText } from "../../forms/input";
import { NameField } from "../../forms/NameField";
import { SchemaForm } from "../../forms/SchemaForm";
import { Section } from "../../forms/Section";
import { schemaAt } from "../../forms/schema";
import { UsesButton } from "../../forms/UsesButton";
import { ActionForm } from "./actions/ActionForm";
import { ComputedKeys } from "./ComputedKeys";
import classes from "./forest.module.css";
import { partAt } from "./model/parts";
import { Steps } from "./sequences/Steps";
import { useForest } from "./useForest";

export function ForestInspector() {
  const { editable } = useDocument();
  const draft = useOpenDraft();
  const { model, schema } = useForest();
  const selection = useDraft((state) => state.selection);
  const [path] = selection;
  const deletion = (what: string) =>
    editable && (
      <IconButton
        label={`Delete ${what}`}
        shortcut="Delete"
        icon={IconTrash}
        size="sm"
        onClick={() => removeAsking(draft, { edits: removeAll(selection), select: [] })}
      />
    );

  if (!path) {
    return (
      <>
        <Section title="Forest" hint={`Select a part to ${editable ? "edit" : "inspect"} it.`}>
          <SchemaForm
            schema={schema}
            path={[]}
            omit={["actions", "sequences", "reactions", "computed"]}
            show={["selection", "extends"]}
          />
        </Section>
        <ComputedKeys />
      </>
    );
  }
  if (selection.length > 1) {
    return (
      <Section title={`${plural(selection.length, "part")} selected`} actions={deletion("them")}>
        <Text c="dimmed">{editable ? "Drag, copy, duplicate or delete them together." : "Copy them together."}</Text>
      </Section>
    );
  }
  const { title, Form } = formFor(model, path);
  return (
    <Section title={title} actions={deletion(`this ${partAt(path)}`)}>
      <Form key={pointer(path)} path={path} />
    </Section>
  );
}

function formFor(model: Json, path: Path) {
  const part = partAt(path);
  if (part === "sequence") return { title: "Sequence", Form: SequenceForm };
  if (part === "reaction") return { title: "Reaction", Form: ReactionForm };
  if (part === "option") return { title: "Option", Form: OptionForm };
  if (part === "action" || textAt(model, path) !== undefined) return { title: "Action", Form: ActionForm };
  return at(model, [...path, "choose"]) ? { title: "Branch", Form: BranchForm } : { title: "Link", Form: LinkForm };
}

function BranchForm({ path }: { path: Path }) {
  return (
    <SchemaForm
      schema={schemaAt(useForest().schema, path)}
      path={path}
      omit={["choose", "insert", "jump"]}
      show={["selection"]}
    />
  );
}

function OptionForm({ path }: { path: Path }) {
  const { model, schema } = useForest();
  const hasOwnSteps = at(model, [...path, "sequence"]) === undefined;
  const [show, omit] = hasOwnSteps
    ? [
        ["weight", "when"],
        ["steps", "sequence"],
      ]
    : [[], ["steps"]];
  return <SchemaForm schema={schemaAt(schema, path)} path={path} omit={omit} show={show} />;
}

function SequenceForm({ path }: { path: Path }) {
  const { model, schema, sequences } = useForest();
  const rename = useRename();
  const id = asText(at(model, [...path, "id"]));
  const weighted = (textAt(model, [...path, "pick"]) ?? "weighted") === "weighted";
  return (
    <>
      <FieldRow label="Name" path={[...path, "id"]}>
        <NameField
          label="Name"
          value={id}
          taken={sequences}
          rightSection={<UsesButton what="sequence" name={id} />}
          onRename={(to) => rename({ what: "sequence", from: id, to })}
        />
      </FieldRow>
      <SchemaForm
        schema={schemaAt(schema, path)}
        path={path}
        omit={["id", "steps"]}
        show={["pick", "when", "cooldown", ...(weighted ? ["weight"] : [])]}
      />
    </>
  );
}

function ReactionForm({ path }: { path: Path }) {
  const { model, schema } = useForest();
  const lists = Object.entries({ pushFront: "the front of the queue", append: "the end of the queue" })
    .filter(([field]) => at(model, [...path, field]) !== undefined)
    .map(([field, owner]) => [
      field,
      <Box key={field} className={classes.parts} ml={-10}>
        <Steps value={listAt(model, [...path, field])} path={[...path, field]} owner={owner} />
      </Box>,
    ]);
  return (
    <SchemaForm schema={schemaAt(schema, path)} path={path} show={["sequence"]} custom={Object.fromEntries(lists)} />
  );
}

function LinkForm({ path }: { path: Path }) {
  const { edit, editable } = useDocument();
  const { model, schema } = useForest();
  const [verb, other] = textAt(model, [...path, "jump"]) === undefined ? ["insert", "jump"] : ["jump", "insert"];
  const verbs = [
    { value: "insert", label: "Insert, then carry on" },
    { value: "jump", label: "Jump for good" },
  ];
  return (
    <>
      <SegmentedControl
        aria-label="Kind of link"
        fullWidth
        readOnly={!editable}
        mb={4}
        data={verbs}
        value={verb}
        onChange={() => edit(renameField([...path, verb], other))}
      />
      <SchemaForm schema={schemaAt(schema, path)} path={path} omit={["choose", "selection", other]} />
    </>
  );
}
