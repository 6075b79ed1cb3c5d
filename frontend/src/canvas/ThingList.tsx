import { Text } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";
import list from "../app/list.module.css";
import { type Path, pointer } from "../documents/json";
import { useDocument } from "../documents/useDraft";
import { FindingBadge } from "../forms/FindingBadge";

interface Thing {
  path: Path;
  name: string;
  aside?: string;
}

/** What is on a canvas, as a list: the way to reach something small, hidden or far away. */
export function ThingList({ things, icon: ThingIcon }: { things: Thing[]; icon: Icon }) {
  const { pick } = useDocument();
  return things.map(({ path, name, aside }) => (
    <button key={pointer(path)} type="button" className={list.row} onClick={(event) => pick(path, event)}>
      <ThingIcon size={14} className={list.aside} aria-hidden />
      <Text span size="xs" truncate flex={1}>
        {name}
      </Text>
      <FindingBadge path={path} />
      <span className={list.aside}>{aside}</span>
    </button>
  ));
}
