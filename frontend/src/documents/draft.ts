import { createStore, type StoreApi } from "zustand/vanilla";
import type { Change } from "./edits";
import { at, type Path, samePath } from "./json";
import type { Encoding } from "./text/encoding";
import { edited, type Version, versionOf } from "./version";

export interface DocumentRef {
  project: string;
  kind: string;
  name: string;
}

export const idOf = ({ kind, name }: Pick<DocumentRef, "kind" | "name">): string => `${kind}/${name}`;

/** A revision as the server holds it. */
export interface Stored {
  text: string;
  encoding: Encoding;
  etag: string;
}

export interface DraftFinding {
  severity: "error" | "warning";
  message: string;
  path: Path;
  line: number;
  column: number;
}

/** A change that reaches beyond this document, such as a rename, and so is undone and redone by the server. */
export interface Reversible {
  undo(): Promise<void>;
  redo(): Promise<void>;
}

interface Step {
  version: Version;
  selection: Path[];
  elsewhere?: Reversible;
}

export interface DraftState extends Version {
  /** The revision that the draft started from. */
  base: Stored;
  past: Step[];
  future: Step[];
  selection: Path[];
  findings: DraftFinding[];
  /** A new object each time that something asks the editors to bring a place into view. */
  revealed: { path: Path; line?: number; column?: number } | undefined;
  /** What stopped a save: someone else's revision, or their deleting the document. */
  conflict: Stored | "deleted" | undefined;
}

export const isUnsaved = (state: DraftState): boolean => state.behind === "text" || state.text !== state.base.text;

export const versionIn = ({ text, model, unreadable, behind, source }: Version): Version => ({
  text,
  model,
  unreadable,
  behind,
  source,
});

/** A document being edited, with its selection and its history of undo. It knows nothing of the server or of React. */
export class Draft {
  readonly store: StoreApi<DraftState>;
  private mergeKey: string | undefined;
  private travelling = false;

  constructor(
    readonly ref: DocumentRef,
    base: Stored,
  ) {
    this.store = createStore<DraftState>(() => ({
      ...versionOf(ref.kind, base.text),
      base,
      past: [],
      future: [],
      selection: [],
      findings: [],
      revealed: undefined,
      conflict: undefined,
    }));
  }

  get state(): DraftState {
    return this.store.getState();
  }

  change({ edits, select, merge }: Change): void {
    const { state } = this;
    if (state.unreadable || state.behind === "model") return;
    const version = edited(this.ref.kind, versionIn(state), edits);
    if (version.model !== state.model && (version.behind || version.text !== state.text)) {
      this.advance(version, { merge, select });
    } else if (select) {
      this.select(select);
    }
  }

  setText(text: string, merge?: string): void {
    if (text === this.state.text && this.state.behind !== "text") return;
    this.advance(versionOf(this.ref.kind, text, this.state.model), { merge });
  }

  advance(version: Version, how: { merge?: string; select?: Path[] } = {}): void {
    const { past, selection } = this.state;
    const merges = how.merge !== undefined && how.merge === this.mergeKey;
    this.mergeKey = how.merge;
    this.store.setState({
      ...version,
      past: merges ? past : [...past, { version: versionIn(this.state), selection }],
      future: [],
      selection: how.select ?? stillThere(selection, version),
    });
  }

  /** Makes the next change a step of its own, whatever its merge key. */
  endStep(): void {
    this.mergeKey = undefined;
  }

  /** Takes a newer revision in place of the draft, as a step that can be undone. */
  adopt(stored: Stored): void {
    this.store.setState({ base: stored, conflict: undefined });
    this.setText(stored.text);
  }

  /** Marks the latest step as one that the server must undo. */
  undoneBy(elsewhere: Reversible): void {
    const { past } = this.state;
    const last = past.at(-1);
    if (last) this.store.setState({ past: past.with(-1, { ...last, elsewhere }) });
  }

  select(selection: Path[]): void {
    this.store.setState({ selection });
  }

  toggle(path: Path): void {
    const { selection } = this.state;
    const others = selection.filter((selected) => !samePath(selected, path));
    this.select(others.length < selection.length ? others : [...selection, path]);
  }

  undo = (): Promise<void> => this.travel("undo");

  redo = (): Promise<void> => this.travel("redo");

  private async travel(direction: "undo" | "redo"): Promise<void> {
    const { past, future, selection } = this.state;
    const [from, to] = direction === "undo" ? [past, future] : [future, past];
    const step = from.at(-1);
    if (!step || this.travelling) return;
    const left = [...to, { version: versionIn(this.state), selection, elsewhere: step.elsewhere }];
    if (step.elsewhere) {
      this.travelling = true;
      await step.elsewhere[direction]().finally(() => {
        this.travelling = false;
      });
    }
    this.endStep();
    this.store.setState({
      ...(step.elsewhere ? {} : step.version),
      selection: step.selection,
      past: direction === "undo" ? from.slice(0, -1) : left,
      future: direction === "undo" ? left : from.slice(0, -1),
    });
  }
}

function stillThere(selection: Path[], version: Version): Path[] {
  const kept = selection.filter((path) => at(version.model, path) !== undefined);
  return kept.length === selection.length ? selection : kept;
}
