import { Badge } from "@mantine/core";
import { IconCheck, IconX } from "@tabler/icons-react";
import { Link } from "react-router";
import { paths } from "../../app/paths";
import { pointer } from "../../documents/json";
import { Prose } from "../../live/Prose";
import { Chart } from "../charts/Chart";
import charts from "../charts/charts.module.css";
import { useBatch, Watch } from "../charts/Watch";
import type { Report } from "../model";
import classes from "./report.module.css";

export function Expectations({ results }: { results: Report["expectations"] }) {
  const { project, scenario, status } = useBatch();
  const editor = (at?: string) => paths.document(project, `scenarios/${scenario}`, { at });
  if (results.length === 0) {
    return (
      <Chart
        title="Expectations"
        aside={
          <Link to={editor()} className={charts.link}>
            None yet: add one to {scenario}
          </Link>
        }
      />
    );
  }
  const met = results.filter(({ passed }) => passed).length;
  const failuresFirst = results
    .map((result, index) => ({ ...result, at: pointer(["expectations", index]) }))
    .toSorted((a, b) => Number(a.passed) - Number(b.passed));
  return (
    <Chart title="Expectations" aside={`${met} of ${results.length} met${status === "running" ? " so far" : ""}`}>
      <ul className={classes.claims}>
        {failuresFirst.map(({ at, name, passed, text, seed, tick }) => (
          <li key={at}>
            <Badge
              color={passed ? "green" : "red"}
              leftSection={passed ? <IconCheck size={11} /> : <IconX size={11} />}
              miw="max-content"
              style={{ alignSelf: "start" }}
            >
              {passed ? "met" : "failed"}
            </Badge>
            <Link to={editor(at)} className={classes.name}>
              {name}
            </Link>
            <span className={passed ? charts.quiet : undefined}>
              <Prose text={text} />
            </span>
            <Watch example={{ seed, tick }}>
              Watch seed {seed} at tick {tick}
            </Watch>
          </li>
        ))}
      </ul>
    </Chart>
  );
}
