import { Divider, Select } from "@mantine/core";
import { IconLayoutSidebar, IconListTree, IconPlaylistAdd } from "@tabler/icons-react";
import { useCommands } from "../../app/commands";
import { Toolbar } from "../../app/slots";
import { type Action, ActionButtons, ToolButtons } from "../../canvas/actions";
import { MAIN_TREE } from "./logic/model";
import type { Dialog } from "./TreeDialogs";
import { useWorkbench } from "./workbench";

interface Props {
  actions: Action[];
  palette: boolean;
  onPalette(open: boolean): void;
  onDialog(dialog: Dialog): void;
}

const LABELLED = ["add", "retype"];
const BUTTONS = ["wrap", "off", "fold", "extract", "inline", "up", "down"];

export function TreeToolbar({ actions, palette, onPalette, onDialog }: Props) {
  const { file, tree, showTree, layout, arrange } = useWorkbench();
  const showPalette = {
    id: "tree.palette",
    label: "Palette",
    shortcut: "P",
    icon: IconLayoutSidebar,
    active: palette,
    run: () => onPalette(!palette),
  };
  const newTree = {
    id: "tree.new",
    label: "New tree in this file",
    icon: IconPlaylistAdd,
    run: () => onDialog("tree"),
  };
  const indented = layout.arrangement === "indented";
  const indent = {
    id: "tree.indent",
    label: "Indented layout",
    shortcut: "L",
    icon: IconListTree,
    active: indented,
    run: () => arrange(indented ? "spread" : "indented"),
  };
  useCommands([showPalette, indent, newTree]);

  const named = (ids: string[]) => actions.filter((action) => ids.some((id) => action.id === `tree.${id}`));
  const choices = file.trees.map(({ id }, index) => ({
    value: String(index),
    label: `${id ?? "Unnamed tree"}${id === file.attributes[MAIN_TREE] && file.trees.length > 1 ? " (main)" : ""}`,
  }));
  return (
    <Toolbar>
      <ActionButtons actions={[showPalette, indent]} />
      <Select
        aria-label="Tree"
        w={210}
        data={choices}
        value={choices[tree]?.value ?? null}
        placeholder="No trees"
        allowDeselect={false}
        onChange={(value) => showTree(Number(value))}
      />
      <ActionButtons actions={[newTree]} />
      <Divider orientation="vertical" my={8} />
      <ToolButtons actions={named(LABELLED)} />
      <ActionButtons actions={named(BUTTONS)} />
    </Toolbar>
  );
}
