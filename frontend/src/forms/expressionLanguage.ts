import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { StreamLanguage } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import { tags } from "@lezer/highlight";
import type { DraftFinding } from "../documents/draft";
import type { Vocabulary } from "./vocabulary";

/** Colours only. What an expression means, and whether it is right, is the server's to say. */
export const expressionLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^'[^']*'?/)) return "string";
    if (stream.match(/^(?:\d[\w.]*|true\b|false\b)/)) return "number";
    if (stream.match(/^[A-Za-z_]\w*(?=\s*\()/)) return "call";
    if (stream.match(/^[A-Za-z_@][\w.]*/)) return "variableName";
    stream.next();
    return null;
  },
  tokenTable: { call: tags.function(tags.variableName) },
  languageData: { closeBrackets: { brackets: ["(", "'"] } },
});

export function completions(
  { keys, functions, events, enums }: Vocabulary,
  names: readonly string[],
): CompletionSource {
  const unlisted = [...names, "true", "false"].filter(
    (name) => ![...keys, ...enums].some((word) => word.name === name),
  );
  const words: Completion[] = [
    ...keys.map(({ name, type, description }) => ({ label: name, detail: type, info: description, boost: 1 })),
    ...enums.map(({ name, value, type }) => ({ label: name, detail: `${type} ${value}` })),
    ...unlisted.map((label) => ({ label })),
    ...functions.map(({ name, signature, description }) => ({
      label: name,
      displayLabel: signature,
      apply: `${name}(`,
      info: description,
    })),
  ];
  return (context) => {
    const word = context.matchBefore(/[A-Za-z_@][\w.]*/);
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    if (/since\(\s*'$/.test(before)) return { from, options: events.map((label) => ({ label })), validFor: /^[\w.]*$/ };
    const inText = before.split("'").length % 2 === 0;
    return inText || /\d$/.test(before) || !(word || context.explicit)
      ? null
      : { from, options: words, validFor: /^[\w.@]*$/ };
  };
}

/** Marks the word at the character that the message names, or else the whole expression. */
export function diagnosticIn(expression: string, { severity, message }: DraftFinding): Diagnostic {
  const from = Number(/ at character (\d+) of /.exec(message)?.[1]) - 1;
  const word = from >= 0 ? /^(?:[\w.@]+|.)/.exec(expression.slice(from))?.[0] : undefined;
  return word
    ? { from, to: from + word.length, severity, message }
    : { from: 0, to: expression.length, severity, message };
}
