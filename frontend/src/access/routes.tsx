import type { RouteObject } from "react-router";
import { MembersPage } from "./MembersPage";

export const routes: RouteObject[] = [{ path: "members", Component: MembersPage }];
