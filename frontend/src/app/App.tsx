import { Anchor, MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { createBrowserRouter, Link, useRouteError } from "react-router";
import { RouterProvider } from "react-router/dom";
import { failedWith } from "../api/client";
import { useFindings } from "../api/projects";
import { queryClient } from "../api/queryClient";
import { HomePage } from "../projects/HomePage";
import { ConnectionBanner } from "./ConnectionBanner";
import { ConfirmDialog } from "./confirm";
import { Empty } from "./Empty";
import { Failure } from "./Failure";
import { projectRoutes } from "./features";
import { useProjectName } from "./paths";
import { Shell } from "./Shell";
import { cssVariables, theme } from "./theme";

const router = createBrowserRouter([
  {
    ErrorBoundary: PageFailure,
    HydrateFallback: () => null,
    children: [
      { path: "/", Component: HomePage },
      {
        path: "/projects/:project",
        Component: ProjectShell,
        children: [{ ErrorBoundary: PageFailure, children: projectRoutes }],
      },
      { path: "*", element: <NoSuchPage /> },
    ],
  },
]);

export function App() {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queryClient}>
        <Notifications position="bottom-right" limit={4} />
        <ConnectionBanner />
        <ConfirmDialog />
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  );
}

/** Keyed, so that no state passes from one project to the next. */
function ProjectShell() {
  const project = useProjectName();
  const { error } = useFindings(project);
  if (failedWith(error, 404)) return <NoSuchPage reason={error.message} />;
  return <Shell key={project} />;
}

function PageFailure() {
  return <Failure title="This page failed. Reload it to try again." error={useRouteError()} />;
}

function NoSuchPage({ reason }: { reason?: string }) {
  return (
    <Empty title="There is no page at this address">
      {reason && <div>{reason}</div>}
      <Anchor component={Link} to="/">
        Go to your projects
      </Anchor>
    </Empty>
  );
}
