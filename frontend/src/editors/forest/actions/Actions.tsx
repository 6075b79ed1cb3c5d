import { memo, type ReactNode } from "react";
import { set } from "../../../documents/edits";
import { at, type Json, objectAt } from "../../../documents/json";
import { useDocument } from "../../../documents/useDraft";
import { AddButton } from "../../../forms/AddButton";
import { FindingBadge } from "../../../forms/FindingBadge";
import { asText } from "../../../forms/input";
import { Picker } from "../../../forms/Picker";
import { Section } from "../../../forms/Section";
import { InheritedHeading } from "../InheritedHeading";
import { NoteMark, ReplaceButton, ReplacesMark } from "../Marks";
import { moveOf, timingOf } from "../model/frames";
import { useActionSchema, useForest } from "../useForest";
import { usePart } from "../usePart";
import classes from "./actions.module.css";
import { FrameBar, useScale } from "./FrameBar";
import { MoveIcon } from "./MoveIcon";
import { newActions } from "./newActions";

/** Longer actions run off the end of the shared scale, so that one long wait does not squash every swing. */
const MOST_FRAMES = 160;

const LEGEND = { windUp: "wind-up", active: "active", recovery: "recovery", lock: "lock", chain: "chain" };

export function Actions() {
  const { change, editable } = useDocument();
  const { model, inherited, actions, actionSchema } = useForest();
  const scale = useScale(
    Math.min(MOST_FRAMES, Math.max(0, ...[...actions.values()].map((action) => timingOf(action, actionSchema).length))),
  );
  const adding = (name: string, action: Json) => ({
    edits: [set(["actions", name], action)],
    select: [["actions", name]],
  });
  const tools = (
    <>
      {Object.entries(LEGEND).map(([tone, label]) => (
        <span key={tone} className={classes.legend}>
          <span data-tone={tone} />
          {label}
        </span>
      ))}
      <Picker
        prompt="Name the action"
        choices={(typed) => newActions(typed, [...actions.keys()], (name, action) => change(adding(name, action)))}
      >
        <AddButton>Add action</AddButton>
      </Picker>
    </>
  );
  return (
    <Section
      title="Actions"
      hint={editable ? "In frames. Drag an edge, or drag a name into a sequence." : "In frames."}
      actions={tools}
    >
      {Object.entries(objectAt(model, ["actions"])).map(([name, action]) => (
        <ActionRow key={name} name={name} action={action} scale={scale} />
      ))}
      <InheritedHeading parts={inherited.actions.values()} />
      {[...inherited.actions].map(([name, { value }]) => (
        <ActionRow
          key={name}
          name={name}
          action={value}
          scale={scale}
          replacement={<ReplaceButton name={name} change={adding(name, value)} />}
        />
      ))}
    </Section>
  );
}

interface RowProps {
  name: string;
  action: Json;
  scale: number;
  /** Given for an inherited action. */
  replacement?: ReactNode;
}

const ActionRow = memo(function ActionRow({ name, action, scale, replacement }: RowProps) {
  const actionSchema = useActionSchema();
  const path = replacement ? undefined : ["actions", name];
  const { frame, handle } = usePart(path, name);
  const { length, openEnded } = timingOf(action, actionSchema);
  const damage = asText(at(action, [moveOf(action, actionSchema) ?? "", "damage"]));
  return (
    <div className={classes.action} {...frame}>
      <button type="button" className={classes.name} aria-label={`Action ${name}`} {...handle}>
        <MoveIcon action={action} />
        <span className={classes.label}>{name}</span>
        <ReplacesMark id={`actions/${name}`} />
        <NoteMark of={action} />
        {path && <FindingBadge path={path} />}
      </button>
      <FrameBar name={name} action={action} scale={scale} editable={!replacement} />
      <span className={classes.total}>
        {replacement ?? [damage && `${damage} damage`, !openEnded && `${length}f`].filter(Boolean).join(" · ")}
      </span>
    </div>
  );
});
