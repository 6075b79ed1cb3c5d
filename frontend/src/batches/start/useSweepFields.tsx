import { Group, NumberInput, type OptionsFilter, Select, Text } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useProjectName } from "../../app/paths";
import { allNumbersQuery } from "../api";
import { exact } from "../numbers";
import type { Proposal } from "./proposal";
import { rangeAround } from "./range";

const MOST_SHOWN = 100;

const keyOf = ({ document, pointer }: { document: string; pointer: string }) => JSON.stringify([document, pointer]);

/** The kinds whose numbers are most often tuned come first, and an arena's many corners last. */
const KIND_ORDER = [
  "bodies",
  "forests",
  "trees",
  "brains",
  "blackboards",
  "scenarios",
  "stand-ins",
  "factions",
  "arenas",
];
const rank = ({ document }: { document: string }) => KIND_ORDER.indexOf(document.split("/")[0] ?? "");

/** Every word typed must be somewhere in the option, so that "boss slash damage" finds what it should. */
const byEveryWord: OptionsFilter = ({ options, search }) => {
  const words = search.toLowerCase().split(/\s+/);
  return options
    .filter((option) => "label" in option && words.every((word) => option.label.toLowerCase().includes(word)))
    .slice(0, MOST_SHOWN);
};

/** The fields that choose a number and its range, and what they ask for. */
export function useSweepFields(shown: boolean, earlier: Proposal["sweep"]) {
  const { data: numbers, error } = useQuery({ ...allNumbersQuery(useProjectName()), enabled: shown });
  const [key, setKey] = useState(earlier ? keyOf(earlier) : null);
  const [range, setRange] = useState<Record<"from" | "to" | "steps", string | number>>(
    earlier ?? { from: "", to: "", steps: 5 },
  );
  const byKey = useMemo(
    () => new Map(numbers?.toSorted((a, b) => rank(a) - rank(b)).map((each) => [keyOf(each), each])),
    [numbers],
  );
  const options = useMemo(
    () => [...byKey].map(([value, { document, label }]) => ({ value, label: `${document} › ${label}` })),
    [byKey],
  );
  const number = byKey.get(key ?? "");
  const written = (of: string) => {
    const found = byKey.get(of);
    return found && exact(found.value) + found.unit;
  };

  const choose = (chosen: string | null) => {
    const found = byKey.get(chosen ?? "");
    setKey(chosen);
    if (found) setRange(rangeAround(found.value));
  };
  const bound = (name: keyof typeof range) => ({
    required: true,
    withAsterisk: false,
    hideControls: true,
    disabled: !number,
    value: range[name],
    onChange: (value: string | number) => setRange((others) => ({ ...others, [name]: value })),
  });
  const [from, to, steps] = [Number(range.from), Number(range.to), Number(range.steps)];
  return {
    document: number?.document,
    request: number && { sweep: { document: number.document, pointer: number.pointer, from, to, steps } },
    fields: (
      <>
        <Select
          label="Number"
          description={key && number && `It is ${written(key)} now.`}
          inputWrapperOrder={["label", "input", "description", "error"]}
          placeholder="Search, as in: boss health"
          leftSection={<IconSearch size={14} />}
          searchable
          selectFirstOptionOnChange
          comboboxProps={{ keepMounted: false }}
          allowDeselect={false}
          data={options}
          filter={byEveryWord}
          nothingFoundMessage={
            numbers
              ? "No such number is written. A default must be written out before it can be swept."
              : "Reading the documents…"
          }
          renderOption={({ option }) => (
            <Group justify="space-between" wrap="nowrap" w="100%">
              {option.label}
              <Text span inherit fw={600} flex="none">
                {written(option.value)}
              </Text>
            </Group>
          )}
          value={number ? key : null}
          onChange={choose}
          onFocus={({ target }) => target.select()}
          error={error?.message}
        />
        <Group gap="xs" grow>
          <NumberInput label="From" rightSection={number?.unit} {...bound("from")} />
          <NumberInput label="To" rightSection={number?.unit} {...bound("to")} />
          <NumberInput label="Values, both ends included" allowDecimal={false} min={2} {...bound("steps")} />
        </Group>
      </>
    ),
  };
}
