import { plural } from "../../app/words";
import { Bar, Legend, Stack } from "../charts/bars";
import { Chart } from "../charts/Chart";
import classes from "../charts/charts.module.css";
import type { AgentReport } from "../model";
import { figure, percent, sum } from "../numbers";

type Move = AgentReport["moves"][number];

export function Moves({ agent: { name: agent, moves }, runs }: { agent: AgentReport; runs: number }) {
  const mostUsed = Math.max(...moves.map(({ used }) => used.total));
  const deadliest = moves.reduce((most, move) => (move.damage > most.damage ? move : most));
  const damage = sum(moves.map((move) => move.damage));
  return (
    <Chart
      title="Moves"
      aside={<Legend names={["hit", "blocked", "parried", "dodged"]} />}
      says={
        damage > 0 ? (
          <>
            It dealt {figure(damage / runs)} damage a run, and <b>{percent(deadliest.damage / damage)}</b> of that with{" "}
            <b>{deadliest.name}</b>.
          </>
        ) : (
          "It dealt no damage."
        )
      }
    >
      <table className={classes.table}>
        <thead>
          <tr>
            <th>Move</th>
            <th colSpan={2}>Uses a run</th>
            <th style={{ width: "30%" }}>What came of them</th>
            <th className={classes.figure}>Hit</th>
            <th colSpan={2}>Damage a run</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <tr key={move.name}>
              <th scope="row" title={move.name}>
                {move.name}
              </th>
              <td>
                <Bar
                  label={`${move.name} was used ${plural(move.used.total, "time")}, in ${plural(move.used.runs, "run")}`}
                  example={{ ...move.used, agent }}
                  share={move.used.total / mostUsed}
                />
              </td>
              <td className={classes.figure}>{figure(move.used.total / runs)}</td>
              <Blows move={move} agent={agent} runs={runs} mostDamage={deadliest.damage} />
            </tr>
          ))}
        </tbody>
      </table>
    </Chart>
  );
}

function Blows({ move, agent, runs, mostDamage }: { move: Move; agent: string; runs: number; mostDamage: number }) {
  const { name, used, hit, blocked, parried, dodged, damage } = move;
  const parts = { hit, blocked, parried, dodged };
  const blows = sum(Object.values(parts).map(({ total }) => total));
  if (blows === 0) return <td colSpan={4} />;
  // One use may strike several times.
  const whole = Math.max(blows, used.total);
  return (
    <>
      <td>
        <Stack subject={name} agent={agent} parts={parts} whole={whole} />
      </td>
      <td className={classes.figure}>{percent(hit.total / whole)}</td>
      <td>
        <Bar
          label={`${name} dealt ${figure(damage)} damage in all`}
          example={{ ...(hit.total > 0 ? hit : blocked), agent }}
          share={damage / mostDamage}
        />
      </td>
      <td className={classes.figure}>{figure(damage / runs)}</td>
    </>
  );
}
