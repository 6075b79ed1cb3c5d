import { Text } from "@mantine/core";
import { IconBroadcast, IconGitFork, IconHistory } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { runsQuery } from "../api/simulations";
import { useCommands } from "../app/commands";
import { paths, useProjectName } from "../app/paths";
import { SidebarGroup, SidebarLink, type SidebarSection } from "../app/Sidebar";
import { isLive } from "../live/model";
import { statusLook } from "../live/RunStatus";

const RECENT = 3;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export const section: SidebarSection = { order: 0, Component: RecentRuns };

function RecentRuns() {
  const project = useProjectName();
  const navigate = useNavigate();
  const runs = useQuery(runsQuery(project, RECENT)).data?.items ?? [];
  useCommands([{ id: "runs.list", label: "List the runs", run: () => navigate(paths.runs(project)) }]);
  return (
    <SidebarGroup title="Runs">
      <SidebarLink to={paths.runs(project)} label="All runs" icon={IconHistory} />
      {runs.map((run) => (
        <SidebarLink
          key={run.id}
          to={paths.run(project, run.id)}
          label={run.scenario}
          icon={isLive(run) ? IconBroadcast : run.parent ? IconGitFork : statusLook(run.status).icon}
          right={
            <Text fz={11} c="dimmed" flex="none">
              {isLive(run) ? "live" : TIME.format(new Date(run.startedAt))}
            </Text>
          }
        />
      ))}
    </SidebarGroup>
  );
}
