export const NODE_FORM = "node-form";

/** Takes the keyboard from the canvas to the selected node's first port, or else to its name. */
export function focusInspector(): void {
  const form = document.getElementById(NODE_FORM);
  const port = form?.querySelector<HTMLElement>("[data-port] :is(input, [contenteditable])");
  (port ?? form?.querySelector("input"))?.focus();
}
