import type { ReactNode } from "react";
import { BottomTab, Inspector } from "../../app/slots";
import { objectAt } from "../../documents/json";
import { InputLock } from "../../forms/InputLock";
import { LocalNames } from "../../forms/LocalNames";
import { Actions } from "./actions/Actions";
import { Chances } from "./chances/Chances";
import { ForestInspector } from "./ForestInspector";
import classes from "./forest.module.css";
import { Outline } from "./Outline";
import { Reactions } from "./Reactions";
import { Sequences } from "./sequences/Sequences";
import { ForestContext, useCompletion, useForestSlice } from "./useForest";
import { useForestKeys } from "./useForestKeys";

export default function ForestEditor() {
  const completion = useCompletion();
  useForestKeys();
  if (!completion) return null;
  return (
    <ForestContext value={completion}>
      <ForestNames>
        <div className={classes.editor}>
          <Outline />
          <div className={`${classes.forest} ${classes.parts}`}>
            <Sequences />
            <Reactions />
            <Actions />
          </div>
        </div>
        <Inspector>
          <ForestInspector />
        </Inspector>
        <BottomTab id="chances" label="Chances" order={10}>
          <InputLock locked={false}>
            <Chances />
          </InputLock>
        </BottomTab>
      </ForestNames>
    </ForestContext>
  );
}

function ForestNames({ children }: { children: ReactNode }) {
  const action = useForestSlice(({ actions }) => [...actions.keys()]);
  const sequence = useForestSlice(({ sequences }) => sequences);
  const key = useForestSlice(({ model }) => Object.keys(objectAt(model, ["computed"])));
  return <LocalNames value={{ action, sequence, key }}>{children}</LocalNames>;
}
