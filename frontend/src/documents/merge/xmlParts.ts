import { group, type List, type Member, type Part, space, value } from "./parts";

// Real Groot files are not well-formed XML, so this is as lenient as the server's reader: a value may hold < and &.
const TOKEN =
  /(\s*)(?:<([^\s<>/!?]+)((?:\s*[^\s<>/=]+\s*=\s*(?:"[^"]*"|'[^']*'))*)(\s*\/?>)|(<\/[^>]*>)|(<!--.*?-->|<!\[CDATA\[.*?\]\]>|<[!?][^>]*>|[^<\s](?:[^<]*[^<\s])?))/gsy;
const ATTRIBUTE = /(\s*)(([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)'))/g;

interface Open {
  start?: RegExpExecArray;
  children: Member[];
}

const listOf = (members: Member[]): List => ({
  sort: "list",
  members,
  joinable: true,
  text: members.map(({ text }) => text).join(""),
  join: (texts) => texts.join(""),
});

/** None if the text is broken. */
export function xmlParts(text: string): Part | undefined {
  const outer: Open[] = [];
  let open: Open = { children: [] };
  let read = 0;
  for (const token of text.matchAll(TOKEN)) {
    const [whole, lead = "", tag, , tagEnd, endTag, other] = token;
    read += whole.length;
    if (other !== undefined) {
      open.children.push(group("member", [space(lead), value(other)]));
    } else if (tagEnd?.endsWith("/>")) {
      open.children.push(element(token, [], "", ""));
    } else if (tag !== undefined) {
      outer.push(open);
      open = { start: token, children: [] };
    } else {
      const parent = outer.pop();
      if (!parent || !open.start || endTag?.slice(2, -1).trim() !== open.start[2]) return undefined;
      parent.children.push(element(open.start, open.children, lead, endTag ?? ""));
      open = parent;
    }
  }
  const rest = text.slice(read);
  return outer.length === 0 && rest.trim() === "" ? group("member", [listOf(open.children), space(rest)]) : undefined;
}

function element(start: RegExpExecArray, children: Member[], foot: string, endTag: string): Member {
  const [whole, lead = "", tag = "", written = "", tagEnd = ""] = start;
  const found = [...written.matchAll(ATTRIBUTE)];
  const attributes = found.map(([, gap = "", attribute = "", key]) => ({
    ...group("member", [space(gap), value(attribute)]),
    key,
  }));
  const id = found.find(([, , , key]) => key === "ID");
  const inside = listOf(children);
  const parts = [space(lead), value(tag), listOf(attributes), inside, space(foot)];
  // Whether it needs an end tag depends on the children that it has after the merge.
  const join = ([before, name, merged, content, end]: string[]) =>
    content === "" && endTag === ""
      ? `${before}<${name}${merged}${tagEnd}`
      : `${before}<${name}${merged}>${content}${end}</${name}>`;
  return {
    sort: "element",
    parts,
    join,
    text: whole + inside.text + foot + endTag,
    name: id ? `${tag} ${id[4] ?? id[5]}` : tag,
    body: written.replace(id?.[0] ?? "", "") + inside.text,
  };
}
