import { IconListSearch } from "@tabler/icons-react";
import { IconButton } from "../app/IconButton";
import { type Named, useUses } from "../documents/uses";

/** Goes at the end of the field for a name. */
export function UsesButton(named: Named) {
  const uses = useUses();
  return (
    <IconButton
      label="Where is this used"
      icon={IconListSearch}
      size="sm"
      disabled={!named.name}
      onClick={() => uses.show(named)}
    />
  );
}
