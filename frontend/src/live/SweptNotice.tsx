import { IconChartDots } from "@tabler/icons-react";
import { useSweptNumber } from "../api/numbers";
import type { Run } from "./model";
import { Notice } from "./Notice";

/** The value that a sweep has put in this run's documents. */
export function SweptNotice({ run, swept }: { run: Run; swept: NonNullable<Run["changedNumber"]> }) {
  const { name, unit, written } = useSweptNumber(run, swept);
  return (
    <Notice icon={IconChartDots} colour="violet">
      From a sweep: {name} is <b>{swept.value + unit}</b> here
      {written !== undefined && `, and is written as ${written + unit}`}.
    </Notice>
  );
}
