import {
  type Icon,
  IconBinaryTree,
  IconBolt,
  IconBow,
  IconFlask,
  IconHourglass,
  IconRun,
  IconShield,
  IconSword,
} from "@tabler/icons-react";
import { at, type Json } from "../../../documents/json";

/** By the first of these fields that an action has. */
const ICONS: [string, Icon][] = [
  ["attack", IconSword],
  ["block", IconShield],
  ["dodge", IconRun],
  ["throw", IconBow],
  ["heal", IconFlask],
  ["tree", IconBinaryTree],
  ["duration", IconHourglass],
];

export function MoveIcon({ action }: { action: Json | undefined }) {
  const Glyph = ICONS.find(([field]) => at(action, [field]) !== undefined)?.[1] ?? IconBolt;
  return <Glyph size={13} color="var(--mantine-color-dimmed)" style={{ flex: "none" }} />;
}
