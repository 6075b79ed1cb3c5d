import type { NewDocument } from "../editor";
import { at, freshName, type Json, listAt, objectAt, textAt } from "../json";

/** What a project has that a new behaviour could be tried with. */
export interface Stock {
  /** The behaviour's name, and the keys that it uses and the world does not write. */
  name: string;
  keys: string[];
  bodies: Map<string, Json>;
  blackboards: Map<string, Json>;
  /** The scenarios' agents. One is `kin` if it runs something that the behaviour builds on. */
  agents: { body?: string; blackboard?: string; kin: boolean }[];
  scenarios: string[];
}

/**
 * Fits a trial to a project. Its first agent gets the project's own body and blackboard where there are any that suit,
 * and then those that the trial would have made for it are left out.
 */
export function cast([scenario, ...companions]: NewDocument[], stock: Stock): NewDocument[] {
  if (!scenario) return [];
  const [subject, ...others] = listAt(scenario.content, ["agents"]);
  const usual = { body: textAt(subject, ["body"]), blackboard: textAt(subject, ["blackboard"]) };
  const madeBody = companions.find(({ kind, name }) => kind === "bodies" && name === usual.body);
  const section = at(madeBody?.content, ["vehicle"]) ? "vehicle" : "fighter";
  const suits = (body: string | undefined) => at(stock.bodies.get(body ?? ""), [section]) !== undefined;
  const kin = stock.agents.find((agent) => agent.kin);

  const needed = neededBlackboard(stock, kin?.blackboard);
  const sharing = stock.agents.filter(({ blackboard }) => needed !== undefined && blackboard === needed);
  const body =
    kin?.body ?? [stock.name, ...sharing.map((agent) => agent.body), usual.body, ...stock.bodies.keys()].find(suits);
  const blackboard =
    needed ??
    stock.agents.find((agent) => agent.body === body && stock.blackboards.has(agent.blackboard ?? ""))?.blackboard ??
    (stock.blackboards.size === 1 ? [...stock.blackboards.keys()][0] : undefined);

  const agents = [{ ...objectAt(subject), ...(body && { body }), ...(blackboard && { blackboard }) }, ...others];
  const replaced = (each: NewDocument) => (body && each === madeBody) || (blackboard && each.kind === "blackboards");
  return [
    {
      ...scenario,
      name: freshName(scenario.name, stock.scenarios),
      content: { ...objectAt(scenario.content), agents },
    },
    ...companions.filter((each) => !replaced(each)),
  ];
}

/** The one that declares most of the keys. Among equals, the behaviour's namesake comes first, and then its kin's. */
function neededBlackboard({ name, keys, blackboards }: Stock, ofKin: string | undefined): string | undefined {
  const declared = (each: string) => keys.filter((key) => at(blackboards.get(each), ["keys", key])).length;
  const related = [name, ofKin ?? ""].filter((each) => blackboards.has(each));
  const declaring = [...blackboards.keys()].filter((each) => declared(each) > 0);
  return [...related, ...declaring].toSorted((a, b) => declared(b) - declared(a))[0];
}
