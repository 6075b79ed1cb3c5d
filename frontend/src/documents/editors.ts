import type { Editor } from "./editor";

const EDITORS = Object.values(import.meta.glob<Editor>("../editors/*/editor.tsx", { eager: true, import: "editor" }));

export const editorOf = (kind: string): Editor | undefined => EDITORS.find((editor) => editor.kind === kind);
