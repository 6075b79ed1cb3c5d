import { type Catalogue, sharingAttribute } from "./catalogue";
import { isCall, isGuard, isPort, type TreeNode } from "./model";

/** How a key is mentioned: `input` is a port that only reads it, so a literal could stand in its place. */
export type Mention = "input" | "port" | "script" | "assigned";

/** Gives a key's new name or, for an `input`, the literal that replaces it. */
export type Rewrite = (key: string, mention: Mention) => string | { literal: string };

export interface Dialect {
  catalogue: Catalogue;
  format: number;
}

/** Quoted text and numbers come first so that nothing inside them is taken for a name. */
const SCRIPT_TOKEN = /'[^']*'|\d\w*(?:\.\d\w*)?|(@?[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)(\s*(?:\(|:=))?/g;

/** The ports that take a key's name without braces. */
const BARE_PORTS: Record<string, string> = {
  SetBlackboard: "output_key",
  UnsetBlackboard: "key",
  WasEntryUpdated: "entry",
  SkipUnlessUpdated: "entry",
  WaitValueUpdate: "entry",
};

/** The key that an attribute refers to, if it is not a literal. */
export function keyIn(node: TreeNode, port: string, format: number): string | undefined {
  const value = node.attributes[port] ?? "";
  if (format < 4 && node.type === "SubTree") return value;
  const key = value === "=" ? value : /^\s*\$?\{(.+)\}\s*$/.exec(value)?.[1];
  if (key === undefined) return BARE_PORTS[node.type] === port && value !== "" ? value : undefined;
  return key === "=" ? port : key;
}

/** Rewrites every mention of a blackboard key in a branch: in ports, remappings, scripts and conditions. */
export function rewriteKeys(node: TreeNode, dialect: Dialect, rewrite: Rewrite): TreeNode {
  const attributes = Object.entries(node.attributes).map(([name, value]) => [
    name,
    rewriteAttribute(node, name, value, dialect, rewrite),
  ]);
  const children = node.children.map((child) => rewriteKeys(child, dialect, rewrite));
  return { ...node, attributes: Object.fromEntries(attributes), children };
}

function rewriteAttribute(node: TreeNode, name: string, value: string, dialect: Dialect, rewrite: Rewrite): string {
  if (isGuard(name)) return rewriteScript(value, rewrite);
  if (!isPort(name) || name === sharingAttribute(node.type, dialect.format)) return value;

  const port = isCall(node) ? undefined : dialect.catalogue.typeOf(node)?.ports.find((each) => each.name === name);
  const key = keyIn(node, name, dialect.format);
  if (key === undefined) return port?.type === "script" ? rewriteScript(value, rewrite) : value;

  const namesKey = BARE_PORTS[node.type] === name;
  const next = rewrite(key, port?.direction === "input" && !namesKey ? "input" : "port");
  if (typeof next !== "string") return next.literal;
  if (next === key) return value;
  return value === key ? next : `{${next}}`;
}

function rewriteScript(script: string, rewrite: Rewrite): string {
  return script.replace(SCRIPT_TOKEN, (token, name: string | undefined, after = "") => {
    if (name === undefined || name === "true" || name === "false" || after.endsWith("(")) return token;
    const next = rewrite(name, after ? "assigned" : "script");
    return typeof next === "string" ? next + after : token;
  });
}

/** Each key that a branch mentions, and the ways in which it does. */
export function keysIn(node: TreeNode | null, dialect: Dialect): Map<string, Set<Mention>> {
  const keys = new Map<string, Set<Mention>>();
  if (node) {
    rewriteKeys(node, dialect, (key, mention) => {
      keys.set(key, (keys.get(key) ?? new Set<Mention>()).add(mention));
      return key;
    });
  }
  return keys;
}
