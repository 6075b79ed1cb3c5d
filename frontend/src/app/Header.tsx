import { Space, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { IconMoon, IconSun } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { UserMenu } from "../access/UserMenu";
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
      {right}
      <CommandPalette />
      <IconButton label={themeLabel} icon={dark ? IconSun : IconMoon} onClick={toggleColorScheme} />
      <UserMenu />
    </header>
  );
}
