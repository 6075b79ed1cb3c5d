import { TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { endsTyping } from "./typing";

interface Props extends Omit<TextInputProps, "value" | "label"> {
  label: string;
  value: string;
  /** The names in use, which may include this one. */
  taken: readonly string[];
  onRename(name: string): unknown;
}

/** A name that others refer to. It changes on Enter, on saving or on leaving the field, not with every letter. */
export function NameField({ label, value, taken, onRename, ...others }: Props) {
  const [typed, setTyped] = useState<string>();
  const [busy, setBusy] = useState(false);
  const name = typed?.trim() ?? value;
  const error = name !== value && taken.includes(name) ? "This name is taken." : undefined;
  const commit = async () => {
    if (busy) return;
    if (name !== value && name !== "" && !error) {
      setBusy(true);
      await onRename(name);
      setBusy(false);
    }
    setTyped(undefined);
  };
  return (
    <TextInput
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      value={typed ?? value}
      readOnly={busy || undefined}
      error={!busy && error}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (endsTyping(event) && !error) void commit();
        if (event.key === "Escape") setTyped(undefined);
      }}
      {...others}
    />
  );
}
