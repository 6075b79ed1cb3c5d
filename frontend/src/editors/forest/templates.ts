import type { NewDocument, Template } from "../../documents/editor";
import type { JsonObject } from "../../documents/json";
import { RING } from "../arena/templates";
import { FIGHTER, GIANT } from "../body/templates";
import { TWO_SIDES } from "../factions/templates";
import { ACTIONS } from "./model/presets";

/** What every fighter needs before it has a move of its own: a target, and something to do between moves. */
const FOOTING: { actions: JsonObject; sequences: JsonObject[] } = {
  actions: { findTarget: { duration: "20f", selectTarget: true }, circle: ACTIONS.pause.action },
  sequences: [
    { id: "acquire", pick: "priority", when: "!target.exists", steps: ["findTarget"] },
    { id: "prowl", steps: ["circle"] },
  ],
};

const SWORDSMAN: JsonObject = {
  actions: {
    ...FOOTING.actions,
    slash: { ...ACTIONS.attack.action, lock: "40f", chainAt: "36f" },
    overhead: { range: 2.8, attack: { windUp: "48f", active: "4f", recovery: "50f", reach: 3, arc: 0.8, damage: 24 } },
    lunge: {
      range: 5,
      approach: "sprint",
      attemptTimeout: "4s",
      attack: { windUp: "30f", active: "8f", recovery: "40f", reach: 2.4, advance: 3.2, damage: 16 },
    },
    guard: ACTIONS.block.action,
    knife: ACTIONS.throw.action,
  },
  sequences: [
    ...FOOTING.sequences,
    {
      id: "combo",
      weight: 3,
      when: "target.distance < 5",
      steps: ["slash", { choose: [{ weight: 2, steps: ["slash", "overhead"] }, { steps: ["circle"] }] }],
    },
    { id: "charge", weight: 3, when: "target.distance >= 5", cooldown: "3s", steps: ["lunge"] },
    { id: "defend", pick: "never", steps: ["guard"] },
    { id: "punish", pick: "never", steps: ["knife"] },
  ],
  reactions: [
    { on: "target.attack", sequence: "defend", priority: 3, chance: 0.5, delay: "6f" },
    { on: "target.heal", sequence: "punish", priority: 5 },
  ],
};

const SPARRING_PARTNER: JsonObject = {
  note: "An opponent to try a boss against. It attacks, blocks some blows, and heals when hurt.",
  actions: {
    ...FOOTING.actions,
    strike: {
      range: 2.2,
      attemptTimeout: "3s",
      attack: { windUp: "18f", active: "4f", recovery: "18f", reach: 2, damage: 14 },
    },
    guard: ACTIONS.block.action,
    drink: { move: "backOff", heal: { amount: 40 } },
  },
  sequences: [
    ...FOOTING.sequences,
    { id: "recover", pick: "priority", when: "self.health < 45 && self.heals > 0", steps: ["drink"] },
    { id: "press", weight: 2, steps: ["strike", { choose: [{ steps: ["strike"] }, { steps: ["circle"] }] }] },
    { id: "defend", pick: "never", steps: ["guard"] },
  ],
  reactions: [{ on: "target.attack", sequence: "defend", chance: 0.4, delay: "250ms" }],
};

export const templates: Template[] = [
  {
    title: "Swordsman",
    description: "A whole boss to take apart: a branching combo, a lunge, a block and a thrown knife.",
    content: SWORDSMAN,
  },
  { title: "Bare boss", description: "It finds its target and circles it. You give it its moves.", content: FOOTING },
  { title: "Empty", description: "Nothing at all, for a forest that extends another.", content: {} },
];

/** A fight between a forest and a sparring partner. */
export function sparring(forest: string): NewDocument[] {
  const scenario: JsonObject = {
    description: `${forest} against a sparring partner.`,
    arena: "ring",
    factions: "sparring",
    duration: "120s",
    agents: [
      { name: "boss", body: "boss", faction: "red", position: [18, 15], heading: 3.14, forest, blackboard: forest },
      { name: "partner", body: "sparring-partner", faction: "blue", position: [12, 15], forest: "sparring-partner" },
    ],
  };
  return [
    { kind: "scenarios", name: `try-${forest.replaceAll("/", "-")}`, content: scenario },
    { kind: "blackboards", name: forest, content: { keys: {} } },
    { kind: "arenas", name: "ring", content: RING },
    { kind: "factions", name: "sparring", content: TWO_SIDES },
    { kind: "bodies", name: "boss", content: GIANT },
    { kind: "bodies", name: "sparring-partner", content: FIGHTER },
    { kind: "forests", name: "sparring-partner", content: SPARRING_PARTNER },
  ];
}
