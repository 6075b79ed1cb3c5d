import { Group, Kbd } from "@mantine/core";
import { IconDeviceGamepad2 } from "@tabler/icons-react";
import { shortcutText } from "../../app/Shortcut";
import { Notice } from "../../live/Notice";
import { useInPresent, useRun, useSession } from "../../live/session/context";
import { BUTTONS, controlFor } from "./inputs";
import { usePlay } from "./PlayProvider";

const ON_FOOT = [
  { keys: ["WASD"], label: "Move" },
  { keys: ["Shift"], label: "Sprint" },
];
const DRIVING = [
  { keys: ["WASD"], label: "Drive" },
  { keys: ["Mouse"], label: "Aim" },
  { keys: ["Space", "LeftClick"], label: "Fire" },
];

export function KeyHints() {
  const { playing } = usePlay();
  const spec = useSession().scene.agents.find(({ name }) => name === playing);
  const present = useInPresent();
  const paused = useRun(({ run }) => run.status === "paused");
  if (!spec || !present) return null;
  const controls = spec.controls.map((control) => {
    const buttons = Object.values(BUTTONS).filter((code) => controlFor(spec, { key: code, code }) === control);
    return { keys: [...new Set([control.key, ...buttons])], label: control.label };
  });
  const hints = [...(spec.kind === "vehicle" ? DRIVING : ON_FOOT), ...controls, { keys: ["Esc"], label: "Hand back" }];
  return (
    <Notice icon={IconDeviceGamepad2} colour="teal">
      {paused && <b>You are {spec.name}. Any of these keys starts the clock.</b>}
      <Group gap={10} style={{ rowGap: 2 }}>
        {hints.map(({ keys, label }) => (
          <span key={keys.join()}>
            {keys.map((key) => (
              <Kbd key={key} size="xs" mr={3}>
                {shortcutText(key).replace("Click", " click")}
              </Kbd>
            ))}
            {label}
          </span>
        ))}
      </Group>
    </Notice>
  );
}
