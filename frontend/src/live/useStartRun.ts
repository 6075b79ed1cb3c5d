import { useNavigate } from "react-router";
import { request } from "../api/client";
import { notifyFailure } from "../app/Failure";
import { paths, useProjectName } from "../app/paths";

/** Starts a scenario of the open project, and goes to its live view. */
export function useStartRun() {
  const project = useProjectName();
  const navigate = useNavigate();
  return async (scenario: string) => {
    try {
      const response = await request(`/projects/${encodeURIComponent(project)}/simulations`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ scenario, speed: 1 }),
      });
      await navigate(paths.run(project, (await response.json()).id));
    } catch (error) {
      notifyFailure(error);
    }
  };
}
