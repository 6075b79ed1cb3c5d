let held: Promise<void> | undefined;

window.addEventListener(
  "pointerdown",
  () => {
    held ??= new Promise((resolve) => {
      const listening = new AbortController();
      const release = () => {
        listening.abort();
        held = undefined;
        // The drop, or the click, comes after this.
        setTimeout(resolve);
      };
      const options = { signal: listening.signal, capture: true };
      for (const end of ["pointerup", "pointercancel", "contextmenu"]) window.addEventListener(end, release, options);
      // A page hears of no release over the browser's own lists, such as that of a select.
      window.addEventListener("pointermove", ({ buttons }) => buttons === 0 && release(), options);
      window.addEventListener("keydown", ({ key }) => key === "Enter" && release(), options);
    });
  },
  { capture: true },
);

/** Waits for the end of any drag, which goes on editing by the names that things had when it began. */
export async function gestureOver(): Promise<void> {
  while (held) await held;
}
