import { Fragment } from "react";
import { plural } from "../../app/words";
import { FactionMark, factionStyle } from "../factionStyle";
import { Meter } from "../Meter";
import type { FrameAgent, SceneAgent } from "../model";
import { useRun, useSession } from "../session/context";
import classes from "./arena.module.css";

/** Over a duel, both fighters' bars; over anything else, a key to the factions. */
export function Hud() {
  const { scene } = useSession();
  const agents = useRun(({ frame }) => frame?.agents) ?? [];
  if (agents.length === 2 && agents.every(({ fighter }) => fighter)) {
    return (
      <div className={classes.hud}>
        {scene.agents.map(
          (spec, index) => agents[index] && <FighterBars key={spec.name} spec={spec} agent={agents[index]} />,
        )}
      </div>
    );
  }
  const present = scene.factions.filter(({ name }) => agents.some(({ faction }) => faction === name));
  if (present.length === 0) return null;
  return (
    <section className={classes.legend} aria-label="Factions standing">
      {present.map(({ name }) => (
        <Fragment key={name}>
          <FactionMark scene={scene} faction={name} />
          <span>{name}</span>
          <b>{agents.filter(({ alive, faction, vehicle }) => alive && !vehicle && faction === name).length}</b>
        </Fragment>
      ))}
    </section>
  );
}

function FighterBars({ spec, agent: { name, faction, health, fighter } }: { spec: SceneAgent; agent: FrameAgent }) {
  const { scene } = useSession();
  return (
    <section className={classes.fighter} aria-label={name}>
      <header>
        <FactionMark scene={scene} faction={faction} />
        <b>{name}</b>
        <span>{fighter?.heals ? plural(fighter.heals, "heal") : ""}</span>
        {Math.ceil(Math.max(health, 0))} / {spec.maxHealth}
      </header>
      <Meter
        label="Health"
        value={health}
        max={spec.maxHealth}
        colour={factionStyle(scene, faction).colour}
        height={8}
      />
      <footer>
        Stamina
        <Meter
          label="Stamina"
          value={fighter?.stamina ?? 0}
          max={spec.maxStamina ?? 0}
          colour="var(--mantine-color-green-6)"
        />
        Posture
        <Meter
          label="Posture"
          value={fighter?.posture ?? 0}
          max={spec.maxPosture ?? 0}
          colour="var(--mantine-color-yellow-6)"
        />
      </footer>
    </section>
  );
}
