import { Autocomplete, type AutocompleteProps, type OptionsFilter } from "@mantine/core";
import { IconArrowUpRight, IconFilePlus } from "@tabler/icons-react";
import { useQueries } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { EditorsOnly } from "../access/role";
import { IconButton } from "../app/IconButton";
import { KINDS, type Kind } from "../app/kinds";
import { useProjectName } from "../app/paths";
import { objectAt } from "../documents/json";
import { openNewDocument } from "../documents/NewDocumentDialog";
import { documentUrl, storedModelQuery, useDocumentNames } from "../documents/queries";
import { asText, type InputProps } from "./input";
import { useLocalNames } from "./LocalNames";
import { useVocabulary } from "./vocabulary";

/** The name of a document, of a part of one, of a key or of an event, with those that exist to choose from. */
export function ReferenceField(props: InputProps) {
  const target = props.schema["x-refers-to"] ?? props.schema["x-type"] ?? "";
  const local = useLocalNames(target);
  const { keys, events } = useVocabulary();
  const kind = KINDS.find(({ folder }) => folder === target);
  if (kind) return <DocumentName {...props} kind={kind} />;
  if (target === "faction" && !local) return <FactionName {...props} />;
  const known = target === "event" ? events : target === "key" ? keys.map(({ name }) => name) : [];
  return <Suggesting {...props} names={[...(local ?? []), ...known]} />;
}

function DocumentName({ kind, ...props }: InputProps & { kind: Kind }) {
  const project = useProjectName();
  const navigate = useNavigate();
  const names = useDocumentNames(kind.folder);
  const name = asText(props.value).replace(/#.*/, "");
  const button = names.includes(name) ? (
    <IconButton
      label={`Open ${name}`}
      icon={IconArrowUpRight}
      size="sm"
      onClick={() => navigate(documentUrl(project, kind.folder, name))}
    />
  ) : (
    <EditorsOnly>
      <IconButton
        label={`Create a new ${kind.singular}`}
        icon={IconFilePlus}
        size="sm"
        onClick={() => openNewDocument({ kind: kind.folder, name, onCreated: props.onChange })}
      />
    </EditorsOnly>
  );
  return <Suggesting {...props} names={names} rightSection={button} />;
}

function FactionName(props: InputProps) {
  const project = useProjectName();
  const tables = useQueries({
    queries: useDocumentNames("factions").map((name) => storedModelQuery({ project, kind: "factions", name })),
  });
  return <Suggesting {...props} names={tables.flatMap(({ data }) => Object.keys(objectAt(data, ["factions"])))} />;
}

/** A complete name shows all the others, since whoever opens the list then wants to change it. */
const filter: OptionsFilter = ({ options, search }) => {
  const labels = options.map((option) => ("label" in option ? option.label : ""));
  return labels.includes(search)
    ? options
    : options.filter((_, i) => labels[i]?.toLowerCase().includes(search.toLowerCase()));
};

function Suggesting({
  schema,
  value,
  onChange,
  label,
  names,
  rightSection,
}: InputProps & { names: string[] } & Pick<AutocompleteProps, "rightSection">) {
  return (
    <Autocomplete
      aria-label={label}
      spellCheck={false}
      placeholder={asText(schema.default)}
      data={[...new Set(names)]}
      filter={filter}
      comboboxProps={{ keepMounted: false, width: "max-content", position: "bottom-start", shadow: "md" }}
      value={asText(value)}
      onChange={(name) => onChange(name || undefined)}
      rightSection={rightSection}
      rightSectionPointerEvents="all"
    />
  );
}
