import { BottomTab, Inspector } from "../../app/slots";
import { objectAt } from "../../documents/json";
import { LocalNames } from "../../forms/LocalNames";
import { Actions } from "./actions/Actions";
import { Chances } from "./chances/Chances";
import { ForestInspector } from "./ForestInspector";
import classes from "./forest.module.css";
import { Outline } from "./Outline";
import { Reactions } from "./Reactions";
import { Sequences } from "./sequences/Sequences";
import { ForestContext, useWholeForest } from "./useForest";
import { useForestKeys } from "./useForestKeys";

export default function ForestEditor() {
  const forest = useWholeForest();
  useForestKeys();
  if (!forest.schema) return null;
  const names = {
    action: [...forest.actions.keys()],
    sequence: forest.sequences,
    key: Object.keys(objectAt(forest.model, ["computed"])),
  };
  return (
    <ForestContext value={forest}>
      <LocalNames value={names}>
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
          <Chances />
        </BottomTab>
      </LocalNames>
    </ForestContext>
  );
}
