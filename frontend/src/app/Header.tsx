import { Badge, Space, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { IconMoon, IconPlugConnectedX, IconSun } from "@tabler/icons-react";
import { useIsFetching } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { CommandPalette } from "./CommandPalette";
import { useCommands } from "./commands";
import { IconButton } from "./IconButton";
import logo from "./logo.svg";
import classes from "./shell.module.css";

export function Header({ left, right }: { left?: ReactNode; right?: ReactNode }) {
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === "dark";
  const themeLabel = dark ? "Switch to the light theme" : "Switch to the dark theme";
  useCommands([{ id: "shell.theme", label: themeLabel, run: toggleColorScheme }]);
  return (
    <header className={classes.header}>
      <Link to="/" className={classes.brand}>
        <img src={logo} alt="" width={22} height={22} />
        Thicket
      </Link>
      {left}
      <Space flex={1} />
      <ServerAway />
      {right}
      <CommandPalette />
      <IconButton label={themeLabel} icon={dark ? IconSun : IconMoon} onClick={toggleColorScheme} />
    </header>
  );
}

function ServerAway() {
  const retrying = useIsFetching({ predicate: ({ state }) => state.fetchFailureCount > 0 });
  return (
    <div role="status">
      {retrying > 0 && (
        <Badge color="yellow" size="md" leftSection={<IconPlugConnectedX size={14} />}>
          Waiting for the server…
        </Badge>
      )}
    </div>
  );
}
