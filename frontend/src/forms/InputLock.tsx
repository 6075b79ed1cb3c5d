import { MantineThemeProvider } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./form.module.css";

const TYPED_INTO = ["Autocomplete", "ColorInput", "Select", "Textarea", "TextInput"];
/** These have no read-only state, so they are disabled, and the part named is kept legible. */
const CHOSEN_FROM = { NativeSelect: "input", Switch: "root" };

const themeFor = (locked: boolean) => ({
  components: Object.fromEntries([
    ...TYPED_INTO.map((name) => [
      name,
      { defaultProps: { readOnly: locked }, classNames: { input: locked ? classes.locked : "" } },
    ]),
    ...Object.entries(CHOSEN_FROM).map(([name, part]) => [
      name,
      { defaultProps: { disabled: locked }, classNames: { [part]: locked ? classes.locked : "" } },
    ]),
  ]),
});

const [LOCKED, UNLOCKED] = [themeFor(true), themeFor(false)];

/** Makes every input inside it read-only, or lifts that for inputs that only change what is shown. */
export function InputLock({ locked, children }: { locked: boolean; children: ReactNode }) {
  return <MantineThemeProvider theme={locked ? LOCKED : UNLOCKED}>{children}</MantineThemeProvider>;
}
