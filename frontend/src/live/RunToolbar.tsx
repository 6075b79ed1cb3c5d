import { Anchor, Badge, Menu, Space, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import {
  IconBinaryTree,
  IconDots,
  IconDownload,
  IconGitFork,
  IconLink,
  IconPin,
  IconPinnedOff,
  IconPlayerStop,
  IconRefresh,
  IconRepeat,
  IconTrash,
} from "@tabler/icons-react";
import { Link, useNavigate } from "react-router";
import { EditorsOnly } from "../access/role";
import { ViewerHint } from "../access/ViewerHint";
import { eventsExportUrl, rerun } from "../api/simulations";
import { MenuItems } from "../app/actions";
import { useCommands } from "../app/commands";
import { IconButton } from "../app/IconButton";
import { paths } from "../app/paths";
import { Toolbar } from "../app/slots";
import { ToolbarButton } from "../app/ToolbarButton";
import { proposeFork } from "../debugger/forks/proposal";
import { startFrom } from "../debugger/forks/startFrom";
import { PlayButton } from "../debugger/play/PlayButton";
import { usePlay } from "../debugger/play/PlayProvider";
import { confirmAndDeleteRun, togglePin } from "../debugger/recordings/actions";
import { canFork, isLive } from "./model";
import { RunStatus } from "./RunStatus";
import { useRun, useSession } from "./session/context";
import { useOpenRun } from "./useStartRun";

export function RunToolbar({
  behaviourShown,
  onToggleBehaviour,
}: {
  behaviourShown: boolean;
  onToggleBehaviour: () => void;
}) {
  const session = useSession();
  const run = useRun((state) => state.run);
  const forkable = useRun(({ run, cursor, head }) => canFork(run, cursor ?? head));
  const navigate = useNavigate();
  const openRun = useOpenRun();
  const { playing } = usePlay();
  const { project, scenario, id } = run;

  const runAgain = (seed?: number) =>
    openRun(() => startFrom(run, (breakpoints) => rerun(id, { seed, breakpoints, paused: playing !== undefined })), {
      agent: session.state.selected,
      playAs: playing,
    });
  const fork = () => proposeFork(session);
  const copyLink = () => {
    const link = location.origin + paths.run(project, id, { tick: session.tick, agent: session.state.selected });
    // A page served over plain HTTP from another machine has no clipboard.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => notifications.show({ message: "The link to this tick is on the clipboard." }),
        () => notifications.show({ title: "The link to this tick", message: link, autoClose: false }),
      );
  };
  const more = [
    {
      id: "run.sameSeed",
      writes: true,
      label: "Run again on the same seed",
      icon: IconRepeat,
      disabled: run.linked,
      run: () => runAgain(run.seed),
    },
    { id: "run.link", label: "Copy a link to this tick", icon: IconLink, run: copyLink },
    {
      id: "run.pin",
      writes: true,
      label: run.pinned ? "Unpin this run" : "Pin this run, to keep it",
      icon: run.pinned ? IconPinnedOff : IconPin,
      run: () => togglePin(run).then(() => session.open()),
    },
    {
      id: "run.download",
      label: "Download the events",
      icon: IconDownload,
      run: () => location.assign(eventsExportUrl(id)),
    },
    {
      id: "run.cancel",
      writes: true,
      label: "Stop this run",
      icon: IconPlayerStop,
      disabled: !isLive(run),
      run: () => session.send({ type: "cancel" }),
    },
    {
      id: "run.delete",
      writes: true,
      label: "Delete this run",
      icon: IconTrash,
      run: async () => (await confirmAndDeleteRun(run)) && navigate(paths.runs(project)),
    },
  ];
  useCommands([
    {
      id: "run.again",
      writes: true,
      label: "Run again on a new seed",
      shortcut: "mod+Enter",
      disabled: run.linked,
      run: () => runAgain(),
    },
    {
      id: "run.fork",
      label: "Fork from this tick",
      shortcut: "shift+F",
      writes: true,
      disabled: !forkable,
      run: fork,
    },
    { id: "run.behaviour", label: "Show or hide the brain and tree", shortcut: "B", run: onToggleBehaviour },
    ...more,
  ]);

  return (
    <Toolbar>
      <Text component="h1" fw={600}>
        <Anchor component={Link} to={paths.document(project, `scenarios/${scenario}`)} inherit c="inherit">
          {scenario}
        </Anchor>
      </Text>
      <span role="status" aria-label="Status" style={{ display: "flex" }}>
        <RunStatus status={run.status} />
      </span>
      <Text size="xs" c="dimmed" truncate>
        seed {run.seed}
      </Text>
      {run.linked && <Badge color="blue">Linked game</Badge>}
      <Space flex={1} />
      <ViewerHint>Viewers cannot steer or fork</ViewerHint>
      <ToolbarButton
        variant={behaviourShown ? "light" : "default"}
        aria-pressed={behaviourShown}
        icon={IconBinaryTree}
        onClick={onToggleBehaviour}
      >
        Brain
      </ToolbarButton>
      {!run.linked && (
        <EditorsOnly>
          <PlayButton />
          <ToolbarButton icon={IconGitFork} disabled={!forkable} onClick={fork}>
            Fork
          </ToolbarButton>
          <ToolbarButton icon={IconRefresh} onClick={() => runAgain()}>
            Run again
          </ToolbarButton>
        </EditorsOnly>
      )}
      <Menu position="bottom-end">
        <Menu.Target>
          <IconButton label="More for this run" icon={IconDots} />
        </Menu.Target>
        <Menu.Dropdown>
          <MenuItems actions={more} />
        </Menu.Dropdown>
      </Menu>
    </Toolbar>
  );
}
