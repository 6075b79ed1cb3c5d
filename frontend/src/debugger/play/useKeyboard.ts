import { useEffect, useEffectEvent } from "react";
import { isTyping } from "../../app/commands";
import type { SceneAgent } from "../../live/model";
import type { RunSession } from "../../live/session/RunSession";
import { controlFor, steering, steers } from "./inputs";

/** Turns the keyboard into `input` commands for an agent, ahead of the page's shortcuts. */
export function useKeyboard(session: RunSession, agent: SceneAgent | undefined, onEscape: () => void) {
  const leave = useEffectEvent(onEscape);
  useEffect(() => {
    if (!agent) return;
    const vehicle = agent.kind === "vehicle";
    const held = new Set<string>();
    // Left with the focus, the button that took the agent over would be pressed again by Space.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    /** The key of the last sequence, while it is down. */
    let holding: string | undefined;
    const send = (fields: object) => void session.send({ type: "input", agent: agent.name, ...fields });

    function press(event: KeyboardEvent) {
      const elsewhere = isTyping(event) || document.querySelector("[aria-modal=true]");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || !session.inPresent || !agent) return;
      if (event.key === "Escape") return leave();
      const control = controlFor(agent, event);
      if (!control && !steers(event.code, vehicle)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (control) holding = event.code;
      else held.add(event.code);
      send(control ? { sequence: control.sequence, held: true } : steering(held, vehicle));
      if (session.state.run.status === "paused") session.play();
    }

    function release(event: KeyboardEvent) {
      if (event.code === holding) {
        holding = undefined;
        send({ held: false });
      } else if (held.delete(event.code)) send(steering(held, vehicle));
      else return;
      // Letting go of Space would otherwise press the focused button.
      event.preventDefault();
    }

    /** A window that loses the focus never hears that its keys were let go. */
    function releaseAll() {
      if (held.size === 0 && !holding) return;
      held.clear();
      holding = undefined;
      send({ ...steering(held, vehicle), held: false });
    }

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", press, { signal, capture: true });
    window.addEventListener("keyup", release, { signal, capture: true });
    window.addEventListener("blur", releaseAll, { signal });
    return () => listening.abort();
  }, [session, agent]);
}
