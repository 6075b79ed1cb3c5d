import { createContext, type ReactNode, use } from "react";

/** Names by what they stand for: `sequence`, `state`, `agent` and so on. */
type Names = Record<string, readonly string[]>;

const NamesContext = createContext<Names>({});

/** Tells the reference fields inside it which names the open document defines. */
export function LocalNames({ value, children }: { value: Names; children: ReactNode }) {
  return <NamesContext value={{ ...use(NamesContext), ...value }}>{children}</NamesContext>;
}

export const useLocalNames = (target: string): readonly string[] | undefined => use(NamesContext)[target];
