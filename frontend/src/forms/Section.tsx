import { Title } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./form.module.css";

interface Props {
  title: string;
  /** A few words beside the title that say what the section is for. */
  hint?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled part of an editor or of the inspector. */
export function Section({ title, hint, actions, children }: Props) {
  return (
    <section aria-label={title} className={classes.section}>
      <div className={classes.heading}>
        <Title order={2} fz="sm">
          {title}
        </Title>
        <span className={classes.hint} title={hint}>
          {hint}
        </span>
        {actions}
      </div>
      {children}
    </section>
  );
}
