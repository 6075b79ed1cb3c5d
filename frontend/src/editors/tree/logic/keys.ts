import type { Catalogue } from "./catalogue";
import { branchOf, isCall, isGuard, isPort, type TreeNode } from "./model";

/** Quoted text and numbers come first so that nothing inside them is taken for a name. */
const SCRIPT_TOKEN = /'[^']*'|\d\w*(?:\.\d\w*)?|(@?[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)(\s*\()?/g;

/** The ports that take a key's name without braces. */
const BARE_PORTS: Record<string, string> = {
  SetBlackboard: "output_key",
  UnsetBlackboard: "key",
  WasEntryUpdated: "entry",
  SkipUnlessUpdated: "entry",
  WaitValueUpdate: "entry",
};

/** The names that a branch mentions as keys, to offer while its draft is being typed. */
export function keysIn(root: TreeNode | null, catalogue: Catalogue, format: number): string[] {
  const mentioned = (node: TreeNode, name: string, value: string): string[] => {
    if (isGuard(name)) return namesIn(value);
    if (!isPort(name) || value === "") return [];
    const braced = value === "=" ? value : /^\s*\$?\{(.+)\}\s*$/.exec(value)?.[1];
    if (braced !== undefined) return [braced === "=" ? name : braced];
    if (BARE_PORTS[node.type] === name || (format < 4 && node.type === "SubTree")) return [value];
    const port = isCall(node) ? undefined : catalogue.typeOf(node)?.ports.find((each) => each.name === name);
    return port?.type === "script" ? namesIn(value) : [];
  };
  const keys = branchOf(root).flatMap((node) =>
    Object.entries(node.attributes).flatMap(([name, value]) => mentioned(node, name, value)),
  );
  return [...new Set(keys)];
}

function namesIn(script: string): string[] {
  return [...script.matchAll(SCRIPT_TOKEN)].flatMap(([, name, call]) =>
    name === undefined || call || name === "true" || name === "false" ? [] : [name],
  );
}
