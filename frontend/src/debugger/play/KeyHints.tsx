import { Group, Kbd } from "@mantine/core";
import { IconDeviceGamepad2 } from "@tabler/icons-react";
import { shortcutText } from "../../app/Shortcut";
import { Notice } from "../../live/Notice";
import { useInPresent, useRun, useSession } from "../../live/session/context";
import { controlFor } from "./inputs";
import { usePlay } from "./PlayProvider";

const ON_FOOT = [
  { key: "WASD", label: "Move" },
  { key: "Shift", label: "Sprint" },
];
const DRIVING = [
  { key: "WASD", label: "Drive" },
  { key: "Mouse", label: "Aim" },
  { key: "Space", label: "Fire" },
  { key: "Left click", label: "Fire" },
];

export function KeyHints() {
  const { playing } = usePlay();
  const spec = useSession().scene.agents.find(({ name }) => name === playing);
  const present = useInPresent();
  const paused = useRun(({ run }) => run.status === "paused");
  if (!spec || !present) return null;
  const buttons = Object.entries({ LeftClick: "Left click", RightClick: "Right click" }).flatMap(([code, key]) => {
    const control = controlFor(spec, { key: code, code });
    return control ? { key, label: control.label } : [];
  });
  const onKeys = spec.controls.filter(({ key }) => !/click$/i.test(key));
  const keys = [
    ...(spec.kind === "vehicle" ? DRIVING : ON_FOOT),
    ...onKeys,
    ...buttons,
    { key: "Esc", label: "Hand back" },
  ];
  return (
    <Notice icon={IconDeviceGamepad2} colour="teal">
      {paused && <b>You are {spec.name}. Any of these keys starts the clock.</b>}
      <Group gap={10} style={{ rowGap: 2 }}>
        {keys.map(({ key, label }) => (
          <span key={key}>
            <Kbd size="xs">{shortcutText(key)}</Kbd> {label}
          </span>
        ))}
      </Group>
    </Notice>
  );
}
