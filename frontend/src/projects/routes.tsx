import type { RouteObject } from "react-router";
import { ProjectPage } from "./ProjectPage";

export const routes: RouteObject[] = [{ index: true, Component: ProjectPage }];
