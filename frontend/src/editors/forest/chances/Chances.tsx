import { Group, Select, Text } from "@mantine/core";
import { useDebouncedValue, useLocalStorage } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { projectKey } from "../../../api/projects";
import { postJson, route } from "../../../api/untyped";
import { Failure } from "../../../app/Failure";
import { type Json, type JsonObject, listAt } from "../../../documents/json";
import { useDocument, useDraft } from "../../../documents/useDraft";
import { FieldInput } from "../../../forms/FieldInput";
import { parseNumber } from "../../../forms/input";
import { TypedInput } from "../../../forms/TypedInput";
import { useVocabulary } from "../../../forms/vocabulary";
import { useForest } from "../useForest";
import { ChanceChart } from "./ChanceChart";
import classes from "./chances.module.css";
import { brief, type Odds, type Range, settledFlags, usualRange } from "./odds";

interface Question extends Range {
  key: string;
  values: JsonObject;
}

const DISTANCE = "target.distance";
const STEPS = 120;
const INPUTS: Record<string, string> = { boolean: "boolean", number: "number", text: "string", object: "string" };

/** Each sequence's chance of being picked as one key varies, worked out by the engine from the unsaved draft. */
export function Chances() {
  const { project, name } = useDocument();
  const { model, inherited } = useForest();
  const vocabulary = useVocabulary();
  const [question, ask] = useLocalStorage<Question>({
    key: `thicket.chances:${project}/${name}`,
    defaultValue: { key: DISTANCE, ...usualRange(DISTANCE), values: {} },
    getInitialValueInEffect: false,
  });
  const sequences = [...listAt(model, ["sequences"]), ...[...inherited.sequences.values()].map(({ value }) => value)];
  const values = { ...settledFlags(sequences), ...question.values };
  const [text] = useDebouncedValue(
    useDraft((state) => state.text),
    200,
  );
  const request = { ...question, values, forest: name, text, steps: STEPS };
  const { data: odds, error } = useQuery({
    queryKey: [...projectKey(project), "odds", request],
    queryFn: ({ signal }) => postJson<Odds>(route(project, "odds"), request, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  const numbers = [...(odds?.keys ?? []), ...vocabulary.keys]
    .filter(({ type }) => type === "number")
    .map((key) => key.name);
  const bound = (end: keyof Range) => (
    <TypedInput
      label={end === "from" ? "From" : "To"}
      value={question[end]}
      parse={parseNumber}
      emptyIsUnfinished
      onChange={(number) => ask({ ...question, [end]: number })}
    />
  );
  return (
    <div className={classes.chances}>
      <div className={classes.controls}>
        <Select
          aria-label="Chart against"
          searchable
          allowDeselect={false}
          data={[...new Set([question.key, ...numbers])]}
          value={question.key}
          onChange={(key) => key && ask({ ...question, key, ...usualRange(key) })}
        />
        <Group gap={6} my={4} wrap="nowrap" fz="xs">
          {bound("from")} to {bound("to")}
        </Group>
        {odds?.keys
          .filter((key) => key.name !== question.key)
          .map(({ name: key, type, value }) => (
            <div key={key} className={classes.value}>
              <Text size="xs" truncate title={key}>
                {key}
              </Text>
              <FieldInput
                schema={{ type: INPUTS[type] }}
                label={`Value of ${key}`}
                value={
                  values[key] ??
                  (type === "boolean"
                    ? Boolean(value)
                    : typeof value === "number"
                      ? Number(brief(value))
                      : (value as Json))
                }
                onChange={(next) =>
                  next !== undefined && ask({ ...question, values: { ...question.values, [key]: next } })
                }
              />
            </div>
          ))}
      </div>
      {error ? <Failure error={error} /> : odds && <ChanceChart odds={odds} against={question.key} />}
    </div>
  );
}
