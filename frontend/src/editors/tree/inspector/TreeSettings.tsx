import { Switch, Textarea } from "@mantine/core";
import { IconTrash } from "@tabler/icons-react";
import { EditorsOnly } from "../../../access/role";
import { notifyFailure } from "../../../app/Failure";
import { IconButton } from "../../../app/IconButton";
import { plural } from "../../../app/words";
import { set } from "../../../documents/edits";
import { useDocument } from "../../../documents/useDraft";
import { useRename } from "../../../documents/useRename";
import { FieldRow } from "../../../forms/FieldRow";
import { FindingsAt } from "../../../forms/findings";
import { NameField } from "../../../forms/NameField";
import { Section } from "../../../forms/Section";
import { branchOf, MAIN_TREE, NOTE, nameProblem } from "../logic/model";
import { removeTree } from "../logic/trees";
import { useWorkbench } from "../workbench";
import { PortDeclarations } from "./PortDeclarations";
import { useAttributes } from "./useAttributes";

export function TreeSettings() {
  const { file, catalogue, tree: index } = useWorkbench();
  const { edit, change } = useDocument();
  const renameEverywhere = useRename();
  const path = ["trees", index];
  const write = useAttributes(path);
  const tree = file.trees[index];
  if (!tree) return null;
  const { id } = tree;

  function rename(to: string) {
    if (nameProblem(to)) return notifyFailure(nameProblem(to));
    return id === null ? edit(set([...path, "id"], to)) : renameEverywhere({ what: "subtree", from: id, to });
  }

  return (
    <>
      <Section
        title="Tree"
        hint={plural(branchOf(tree.root).length, "node")}
        actions={
          <EditorsOnly>
            <IconButton
              label="Delete this tree"
              icon={IconTrash}
              size="sm"
              onClick={() => change(removeTree(file, index))}
            />
          </EditorsOnly>
        }
      >
        <FindingsAt path={path} exactly />
        <FieldRow label="Name" help="Renaming a tree updates every call of it in the project.">
          <NameField
            label="Tree name"
            value={id ?? ""}
            taken={catalogue.types.map((type) => type.id)}
            onRename={rename}
          />
        </FieldRow>
        <FieldRow label="Note">
          <Textarea
            aria-label="Note"
            autosize
            value={tree.attributes?.[NOTE] ?? ""}
            onChange={(event) => write(NOTE, event.currentTarget.value || undefined)}
          />
        </FieldRow>
        {id !== null && file.trees.length > 1 && (
          <Switch
            mt={6}
            label="The file's main tree"
            checked={file.attributes[MAIN_TREE] === id}
            onChange={(event) => edit(set(["attributes", MAIN_TREE], event.currentTarget.checked ? id : undefined))}
          />
        )}
      </Section>
      {id !== null && file.format >= 4 && <PortDeclarations key={index} id={id} category="SubTree" />}
    </>
  );
}
