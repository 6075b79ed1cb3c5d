import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  { path: "runs/:id", lazy: async () => ({ Component: (await import("./RunPage")).RunPage }) },
];
