import type { Json } from "../documents/json";

const UNITS: [RegExp, string][] = [
  [/\bin metres a second squared/, "m/s²"],
  [/\bin metres a second/, "m/s"],
  [/\bin metres/, "m"],
  [/\bin radians a second/, "rad/s"],
  [/\bin radians/, "rad"],
];

/** The unit that a number's help names. An angle is restated in degrees, which are easier to picture. */
export function unitOf(help: string | undefined, value: Json | undefined): string {
  const unit = UNITS.find(([words]) => words.test(help ?? ""))?.[1] ?? "";
  return unit.startsWith("rad") && typeof value === "number"
    ? `${unit} · ${Math.round((value * 180) / Math.PI)}°`
    : unit;
}
