import { NativeSelect, SegmentedControl } from "@mantine/core";
import { useSearchParams } from "react-router";
import classes from "./charts.module.css";

const MOST_SEGMENTS = 11;

interface Props {
  label: string;
  /** The part of the address that holds the choice. */
  parameter: string;
  value: string;
  choices: { value: string; label: string }[];
}

/** The address of this page with one parameter changed. */
export function useAddressWith() {
  const [search] = useSearchParams();
  return (parameter: string, value: string) =>
    `?${new URLSearchParams({ ...Object.fromEntries(search), [parameter]: value })}`;
}

/** A heading that chooses what the charts below it are about. */
export function Choice({ label, parameter, value, choices }: Props) {
  const [, setSearch] = useSearchParams();
  const addressWith = useAddressWith();
  const choose = (chosen: string) => setSearch(addressWith(parameter, chosen), { replace: true });
  return (
    <div className={classes.choice}>
      {label}
      {choices.length > MOST_SEGMENTS ? (
        <NativeSelect aria-label={label} data={choices} value={value} onChange={({ target }) => choose(target.value)} />
      ) : (
        <SegmentedControl aria-label={label} data={choices} value={value} onChange={choose} withItemsBorders={false} />
      )}
    </div>
  );
}
