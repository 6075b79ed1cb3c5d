import type { ReactNode } from "react";
import classes from "./live-tree.module.css";
import { STATUSES, type Status } from "./statuses";

// These elements are made once, so a card whose marks have not changed is not repainted.

export const BREAKPOINT = <span role="img" aria-label="breakpoint" className={classes.breakpoint} />;

export const STATUS_BADGES = new Map<Status, ReactNode>(
  Object.values(STATUSES).map((status) => [
    status,
    <span
      key={status.word}
      role="img"
      aria-label={status.word}
      title={status.word}
      className={classes.status}
      data-tone={status.tone}
    >
      {status.sign}
    </span>,
  ]),
);
