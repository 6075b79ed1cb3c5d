import { type Change, set } from "../../../documents/edits";
import { freshName, type Path } from "../../../documents/json";
import { type Catalogue, sharesBlackboard, sharingCall } from "./catalogue";
import { copyOf } from "./changes";
import { type Dialect, keyIn, keysIn, rewriteKeys } from "./keys";
import { branchOf, isCall, isGuard, isPort, NOTE, newNode, nodeAt, type TreeFile, type TreeNode } from "./model";
import { addTree } from "./trees";

/** An edit that would change what the tree does is refused, with the reason. */
export type Outcome = Change | { refusal: string };

/** Moves a branch into a new tree of the file, and calls that in its place with the same view of the blackboard. */
export function extract(file: TreeFile, catalogue: Catalogue, path: Path, id: string): Outcome {
  const branch = nodeAt(file, path);
  if (!branch) return { refusal: "Select the branch to extract." };
  if (unsetsKeys(branch)) {
    return { refusal: "UnsetBlackboard cannot reach the caller's keys from a subtree. Move it out of the branch." };
  }
  const dialect = { catalogue, format: file.format };
  const call = sharingCall(id, file.format);
  const aliases = new Map<string, string>();
  if (file.format >= 4) {
    // Sharing passes over keys that begin with _, and a port cannot be named so: they go through under another name.
    const taken = new Set(file.trees.flatMap((tree) => [...keysIn(tree.root, dialect).keys()]));
    for (const key of [...keysIn(branch, dialect).keys()].filter((each) => each.startsWith("_"))) {
      const alias = freshName(`private${key.replaceAll(".", "_")}`, taken);
      taken.add(alias);
      aliases.set(key, alias);
      call.attributes[alias] = `{${key}}`;
    }
  }
  const { disabled, ...root } = rewriteKeys(branch, dialect, (key) => aliases.get(key) ?? key);
  return { edits: [set(path, disabled ? { ...call, disabled } : call), ...addTree(file, id, root)], select: [path] };
}

/** Replaces a call with a copy of the tree that it calls, rewritten to reach the same entries as before. */
export function inline(file: TreeFile, catalogue: Catalogue, path: Path, body: TreeNode | null): Outcome {
  const call = nodeAt(file, path);
  if (!call || !isCall(call)) return { refusal: "Select the subtree to inline." };
  const id = call.attributes.ID ?? "";
  if (!body) return { refusal: `${id} is empty, so there is nothing to inline.` };

  const dialect = { catalogue, format: file.format };
  const { targets, literals, ownKeys } = bindKeys(file, dialect, call, body);
  const sharer = branchOf(body).find((node) => isCall(node) && sharesBlackboard(node, file.format));
  const rebinds = !sharesBlackboard(call, file.format) || Object.keys(call.attributes).some(isPort);
  if (sharer && rebinds) {
    return { refusal: `${id} shares its own blackboard with ${sharer.attributes.ID}. Inline that one first.` };
  }
  const unset = branchOf(body).find(
    (node) => node.type === "UnsetBlackboard" && !ownKeys.has(node.attributes.key ?? ""),
  );
  if (unset) return { refusal: `Inlined, the UnsetBlackboard in ${id} would delete the caller's key.` };

  const rewritten = rewriteKeys(copyOf(body), dialect, (key) => targets.get(key) ?? key);
  const setUp = [...literals].map(([key, value]) => initialiser(key, value, file.format));
  const root = setUp.length > 0 ? newNode("Sequence", {}, [...setUp, rewritten]) : rewritten;

  const carried = Object.entries(call.attributes).filter(([name]) => isGuard(name) || name === "name" || name === NOTE);
  const clashes = carried.some(([name]) => name in root.attributes || isGuard(name));
  const top = clashes ? newNode("Sequence", {}, [root]) : root;
  const inlined = { ...top, attributes: { ...top.attributes, ...Object.fromEntries(carried) } };
  return { edits: [set(path, call.disabled ? { ...inlined, disabled: true } : inlined)], select: [path] };
}

/** What each of a subtree's keys becomes in its caller, and which of the new keys start with a literal value. */
function bindKeys(file: TreeFile, dialect: Dialect, call: TreeNode, body: TreeNode) {
  const shared = sharesBlackboard(call, file.format);
  const defaults = (shared ? [] : (dialect.catalogue.typeOf(call)?.ports ?? [])).filter((port) => port.default);
  const given = { ...Object.fromEntries(defaults.map((port) => [port.name, port.default ?? ""])), ...call.attributes };
  const ignoresPorts = shared && file.format < 4 && call.type === "SubTree";
  const taken = new Set(file.trees.flatMap((tree) => [...keysIn(tree.root, dialect).keys()]));
  const prefix = (call.attributes.ID ?? "").replace(/\W/g, "") || "subtree";

  const targets = new Map<string, string | { literal: string }>();
  const literals = new Map<string, string>();
  const ownKeys = new Set<string>();
  for (const [key, mentions] of keysIn(body, dialect)) {
    const value = isPort(key) && !ignoresPorts && Object.hasOwn(given, key) ? given[key] : undefined;
    const remapped = value === undefined ? undefined : keyIn({ ...call, attributes: given }, key, file.format);
    const hidden = file.format >= 4 && key.startsWith("_");
    // A name that is only ever read by scripts was never an entry here: it is one of the game's enumerations.
    const created = mentions.size > 1 || !mentions.has("script");

    if (remapped !== undefined) {
      targets.set(key, remapped);
    } else if (value !== undefined && mentions.size === 1 && mentions.has("input")) {
      targets.set(key, { literal: value });
    } else if (value !== undefined || (created && !key.startsWith("@") && (hidden || !shared))) {
      const own = freshName(hidden ? `_${prefix}${key}` : `${prefix}_${key}`, taken);
      taken.add(own);
      ownKeys.add(key);
      targets.set(key, own);
      if (value !== undefined) literals.set(own, value);
    }
  }
  return { targets, literals, ownKeys };
}

/** A call's literal is written once, when the tree is loaded. Format 3 has no way to say "once". */
function initialiser(key: string, value: string, format: number): TreeNode {
  const assign = newNode("SetBlackboard", { output_key: key, value });
  if (format < 4) return assign;
  const number = /^-?\d+(\.\d+)?([eE][-+]?\d+)?$/.test(value);
  const script = newNode("Script", { code: `${key} := ${number ? value : `'${value}'`}` });
  return newNode("RunOnce", {}, [value.includes("'") ? assign : script]);
}

function unsetsKeys(branch: TreeNode): boolean {
  return branchOf(branch).some((node) => node.type === "UnsetBlackboard");
}
