import type { RouteObject } from "react-router";
import { BatchesPage } from "./BatchesPage";
import { SeedPage } from "./SeedPage";

export const routes: RouteObject[] = [
  { path: "batches", Component: BatchesPage },
  { path: "batches/:id", lazy: async () => ({ Component: (await import("./BatchPage")).BatchPage }) },
  { path: "batches/:id/seeds/:seed", Component: SeedPage },
];
