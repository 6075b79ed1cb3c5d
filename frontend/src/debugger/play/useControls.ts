import { useEffect, useEffectEvent } from "react";
import { isTyping } from "../../app/commands";
import type { FrameAgent, SceneAgent } from "../../live/model";
import type { RunSession } from "../../live/session/RunSession";
import { BUTTONS, Pressed } from "./inputs";

const isIdle = ({ forest, queue }: FrameAgent) => !!forest && !forest.action && !forest.pending && queue.length === 0;

/** Turns the keyboard, and the mouse over the arena, into `input` commands for an agent, ahead of the page's shortcuts. */
export function useControls(session: RunSession, agent: SceneAgent | undefined, onEscape: () => void) {
  const leave = useEffectEvent(onEscape);
  useEffect(() => {
    if (!agent) return;
    const pressed = new Pressed(agent);
    // Left with the focus, the button that took the agent over would be pressed again by Space.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    let unanswered = 0;
    let lastInputTick = 0;

    async function send(fields: object | undefined) {
      if (!fields) return;
      unanswered++;
      lastInputTick = (await session.send({ type: "input", agent: agent?.name, ...fields })) ?? lastInputTick;
      unanswered--;
    }

    function press(key: { key: string; code: string }) {
      void send(pressed.press(key));
      if (session.state.run.status === "paused") session.play();
    }

    function keyDown(event: KeyboardEvent) {
      const elsewhere = isTyping(event) || document.querySelector("[aria-modal=true]");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || !session.inPresent) return;
      if (event.key === "Escape") return leave();
      if (!pressed.takes(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) press(event);
    }

    function keyUp(event: KeyboardEvent) {
      const fields = pressed.release(event.code);
      // Letting go of Space would otherwise press the focused button.
      if (fields) event.preventDefault();
      void send(fields);
    }

    function mouseDown({ button, target }: MouseEvent) {
      const name = BUTTONS[button] ?? "";
      const key = { key: name, code: name };
      const onArena = target instanceof Element && target.matches("[data-arena]");
      if (onArena && session.inPresent && pressed.takes(key)) press(key);
    }

    const stopWatching = session.store.subscribe(({ frame, run }) => {
      const own = frame?.agents.find(({ name }) => name === agent.name);
      // A frame from before the last input says nothing of what came of it.
      const fresh = frame && unanswered === 0 && frame.tick > lastInputTick && run.status === "running";
      if (fresh && own?.alive && isIdle(own)) void send(pressed.stillHeld());
    });

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener("keydown", keyDown, options);
    window.addEventListener("keyup", keyUp, options);
    // Pointer events would not tell of a second button while the first is down.
    window.addEventListener("mousedown", mouseDown, options);
    window.addEventListener("mouseup", ({ button }) => send(pressed.release(BUTTONS[button] ?? "")), options);
    // A window that loses the focus never hears that its keys were let go.
    window.addEventListener("blur", () => send(pressed.releaseAll()), { signal: listening.signal });
    return () => {
      listening.abort();
      stopWatching();
    };
  }, [session, agent]);
}
