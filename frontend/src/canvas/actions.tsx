import { Button, Tooltip } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";
import type { Command } from "../app/commands";
import { IconButton } from "../app/IconButton";
import { shortcutText } from "../app/Shortcut";

/** A command that can also be shown as a button or in a menu. */
export type Action = Command & { icon: Icon; active?: boolean };

export function ActionButtons({ actions }: { actions: Action[] }) {
  return actions.map(({ id, run, whileTyping: _, ...button }) => (
    <IconButton key={id} onClick={() => run()} {...button} />
  ));
}

/** The same with their labels showing, for a toolbar that has the room. */
export function ToolButtons({ actions }: { actions: Action[] }) {
  return actions.map(({ id, label, icon: ToolIcon, shortcut, active, disabled, run }) => (
    <Tooltip key={id} label={shortcut && `Key: ${shortcutText(shortcut)}`} disabled={!shortcut}>
      <Button
        size="compact-sm"
        fz="xs"
        fw={500}
        flex="none"
        variant={active ? "light" : "subtle"}
        color={active ? undefined : "gray"}
        bg={disabled ? "transparent" : undefined}
        aria-pressed={active}
        disabled={disabled}
        leftSection={<ToolIcon size={15} />}
        onClick={() => run()}
      >
        {label}
      </Button>
    </Tooltip>
  ));
}
