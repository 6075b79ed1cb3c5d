import type { RouteObject } from "react-router";
import { RunsPage } from "./recordings/RunsPage";

export const routes: RouteObject[] = [{ path: "runs", Component: RunsPage }];
