import { CloseButton, Tooltip } from "@mantine/core";
import type { ReactNode } from "react";
import { EditorsOnly } from "../access/role";
import { type Path, pointer } from "../documents/json";
import { FindingsAt } from "./findings";
import classes from "./form.module.css";

interface Props {
  label: ReactNode;
  help?: string;
  path?: Path;
  /** The input goes under the label, not beside it. */
  wide?: boolean;
  /** The input shows the findings on its parts by itself. */
  compound?: boolean;
  removal?: { label: string; run(): void };
  children: ReactNode;
}

export function FieldRow({ label, help, path, wide, compound, removal, children }: Props) {
  return (
    <div className={classes.row} data-wide={wide || compound || undefined} data-pointer={path && pointer(path)}>
      <Tooltip label={help} disabled={!help} position="left">
        <div className={classes.label}>{label}</div>
      </Tooltip>
      <div className={classes.input} data-nested={compound || undefined}>
        {children}
      </div>
      {path && <FindingsAt path={path} exactly={compound} />}
      {removal && (
        <EditorsOnly>
          <CloseButton className={classes.remove} size="xs" aria-label={removal.label} onClick={removal.run} />
        </EditorsOnly>
      )}
    </div>
  );
}
