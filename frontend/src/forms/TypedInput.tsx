import { TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { type Json, same } from "../documents/json";
import { asText } from "./input";

interface Props extends Omit<TextInputProps, "value" | "onChange" | "label"> {
  label: string;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
  parse(text: string): Json | Error;
  /** For a value that cannot be left out, so that clearing the input on the way to another does not change it. */
  emptyIsUnfinished?: boolean;
  format?(value: Json | undefined): string;
}

/** An input whose text stands for a value. What is typed stays as typed, and counts as soon as it makes sense. */
export function TypedInput({ label, value, onChange, parse, format = asText, emptyIsUnfinished, ...others }: Props) {
  const [typing, setTyping] = useState<{ text: string; value: Json | undefined; error?: string }>();
  const typed = typing && same(typing.value, value) ? typing : undefined;
  const type = (text: string) => {
    if (emptyIsUnfinished && text.trim() === "") return setTyping({ text, value });
    const parsed = text.trim() === "" ? undefined : parse(text);
    if (parsed instanceof Error) return setTyping({ text, value, error: parsed.message });
    setTyping({ text, value: parsed });
    onChange(parsed);
  };
  return (
    <TextInput
      aria-label={label}
      autoComplete="off"
      value={typed?.text ?? format(value)}
      error={typed?.error}
      onChange={(event) => type(event.currentTarget.value)}
      onBlur={() => typed?.error ?? setTyping(undefined)}
      {...others}
    />
  );
}
