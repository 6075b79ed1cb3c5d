import type { PointerEvent, ReactNode } from "react";
import { followDrag, newGesture } from "../../canvas/drag";
import type { Point } from "../../canvas/geometry";
import type { Edit } from "../../documents/edits";
import { type Path, pointer } from "../../documents/json";
import { type OpenDocument, useDocument, useFindingsAt, useSelected } from "../../documents/useDraft";
import type { Projection } from "./MapView";
import classes from "./map.module.css";

interface Props {
  label: string;
  path: Path;
  map: Projection;
  /** Where to mark it if it has a finding. */
  at: Point;
  /** Given what is selected as a drag starts, gives the edits that move that by an offset. */
  mover(selection: Path[]): (by: Point) => Edit[];
  children: ReactNode;
}

/** Something on the map that can be selected, and dragged along with the rest of the selection. */
export function MapThing({ label, path, map, at, mover, children }: Props) {
  const open = useDocument();
  const selected = useSelected(path);
  const findings = useFindingsAt(path);
  const mark = map.toPixels(at);

  function press(event: PointerEvent) {
    const from = map.under(event);
    const select = selected ? open.current().selection : [path];
    const move = mover(select);
    dragToEdit(
      event,
      open,
      (moved) => {
        const to = map.under(moved);
        return { edits: move({ x: to.x - from.x, y: to.y - from.y }), select };
      },
      (release) => open.pick(path, release),
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={selected}
      data-pointer={pointer(path)}
      className={classes.thing}
      onPointerDown={press}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        open.pick(path, event);
      }}
    >
      <title>{[label, ...findings.map(({ message }) => message)].join("\n")}</title>
      {children}
      {findings.length > 0 && (
        <text className={classes.finding} x={mark.x + 8} y={mark.y - 8}>
          ⚠
        </text>
      )}
    </g>
  );
}

/** Takes a press for a drag that edits the document as it goes, all in one step of undo. */
export function dragToEdit(
  press: PointerEvent,
  { change }: OpenDocument,
  editFor: (event: globalThis.PointerEvent) => { edits: Edit[]; select?: Path[] },
  click?: (event: globalThis.PointerEvent) => void,
): void {
  if (press.button !== 0) return;
  press.preventDefault();
  const merge = newGesture();
  followDrag(press, { move: (event) => change({ ...editFor(event), merge }), click });
}
