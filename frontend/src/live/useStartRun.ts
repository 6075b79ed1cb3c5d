import { useNavigate, useParams } from "react-router";
import { ApiError } from "../api/client";
import { runsChanged, type Start, startRun } from "../api/simulations";
import { notifyFailure } from "../app/Failure";
import { paths } from "../app/paths";
import { showFindings } from "../projects/FindingsTab";

/** Starts a scenario, of the open project unless another is named, and goes to its live view. */
export function useStartRun(named?: string) {
  const { project = "" } = useParams();
  const navigate = useNavigate();
  return async (scenario: string, options: Omit<Start, "scenario"> = {}) => {
    try {
      const run = await startRun(named ?? project, { scenario, ...options });
      void runsChanged(run.project);
      await navigate(paths.run(run.project, run.id));
    } catch (error) {
      notifyFailure(error);
      if (error instanceof ApiError && error.problem.findings) showFindings();
    }
  };
}
