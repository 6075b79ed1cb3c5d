import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from "react";
import classes from "./charts.module.css";
import { neighbour } from "./neighbour";

interface Props {
  title: string;
  /** What the chart comes to, in a sentence. */
  says?: ReactNode;
  /** Beside the title: a legend, or the unit. */
  aside?: ReactNode;
  children?: ReactNode;
}

const MARK = "[data-mark]";
const TIP_WIDTH = 280;

/** A titled chart. It is one stop for Tab, the arrows move among its marks, and the one pointed at is spelt out. */
export function Chart({ title, says, aside, children }: Props) {
  const card = useRef<HTMLElement>(null);
  const lastFocused = useRef<Element>(null);
  const [tip, setTip] = useState<{ mark: Element; left: number; top: number }>();
  const marks = () => [...(card.current?.querySelectorAll<HTMLElement>(MARK) ?? [])];

  useLayoutEffect(() => {
    const all = marks();
    const stop = all.find((mark) => mark === lastFocused.current) ?? all[0];
    for (const mark of all) mark.tabIndex = mark === stop ? 0 : -1;
  });

  const point = ({ target, currentTarget, type }: SyntheticEvent) => {
    const mark = (target as Element).closest(MARK);
    if (!mark) return setTip(undefined);
    if (type === "focus") lastFocused.current = mark;
    const [inner, outer] = [mark.getBoundingClientRect(), currentTarget.getBoundingClientRect()];
    const left = Math.max(0, Math.min(inner.left - outer.left, outer.width - TIP_WIDTH));
    setTip({ mark, left, top: inner.top - outer.top });
  };
  const move = (event: KeyboardEvent) => {
    if (event.key === "Escape") setTip(undefined);
    const all = marks();
    const from = all.indexOf(event.target as HTMLElement);
    if (from < 0 || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const boxes = all.map((mark) => mark.getBoundingClientRect());
    all[neighbour(boxes, from, event.key)]?.focus();
  };

  return (
    <section
      ref={card}
      aria-label={title}
      className={classes.card}
      onPointerOver={point}
      onFocus={point}
      onPointerLeave={() => setTip(undefined)}
      onBlur={() => setTip(undefined)}
      onKeyDown={move}
    >
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {says && <p className={classes.says}>{says}</p>}
      {children}
      {tip && (
        <div aria-hidden className={classes.tip} style={{ left: tip.left, top: tip.top, maxWidth: TIP_WIDTH }}>
          {tip.mark.ariaLabel}
        </div>
      )}
    </section>
  );
}
