import { Button, Group, Text } from "@mantine/core";
import { IconDeviceGamepad2, IconPlayerPlayFilled } from "@tabler/icons-react";
import { useTransition } from "react";
import { Link } from "react-router";
import { useDocuments } from "../api/projects";
import { paths } from "../app/paths";
import { useStartRun } from "../live/useStartRun";
import classes from "./cards.module.css";
import { MiniMap } from "./MiniMap";
import { usePreview } from "./preview";

const PLAYER = "player";

/** A card for each scenario of a project. The featured one comes first, and large. */
export function ScenarioCards({ project, featured }: { project: string; featured?: string }) {
  const names = useDocuments(project, "scenarios").data?.map(({ name }) => name) ?? [];
  return (
    <div className={classes.cards}>
      {names
        .toSorted((a, b) => Number(b === featured) - Number(a === featured))
        .map((name) => (
          <ScenarioCard key={name} project={project} name={name} featured={name === featured} />
        ))}
    </div>
  );
}

function ScenarioCard({ project, name, featured }: { project: string; name: string; featured: boolean }) {
  const preview = usePreview(project, name);
  const startRun = useStartRun(project);
  const [starting, start] = useTransition();
  const size = featured ? "sm" : "compact-xs";
  return (
    <article className={classes.card} data-featured={featured || undefined} aria-label={name} aria-busy={starting}>
      <div className={classes.map}>
        {preview && preview.width > 0 && preview.height > 0 && <MiniMap preview={preview} />}
      </div>
      <div className={classes.words}>
        <Text component="h2" size={featured ? "xl" : "md"} fw={600} truncate>
          {name}
        </Text>
        <Text c="dimmed" size={featured ? "md" : "xs"} lineClamp={3} title={preview?.description}>
          {preview?.description}
        </Text>
        <Group gap={6} mt="auto" pt={6}>
          <Button
            size={size}
            variant={featured ? "filled" : "light"}
            aria-label={`Watch ${name}`}
            leftSection={<IconPlayerPlayFilled size={12} />}
            loading={starting}
            onClick={() => start(() => startRun(name))}
          >
            Watch
          </Button>
          {featured && preview?.agents.some((agent) => agent.name === PLAYER) && (
            <Button
              size={size}
              variant="default"
              leftSection={<IconDeviceGamepad2 size={16} />}
              onClick={() => start(() => startRun(name, { playAs: PLAYER }))}
            >
              Fight the boss yourself
            </Button>
          )}
          <Button
            size={size}
            variant="subtle"
            color="gray"
            component={Link}
            to={paths.document(project, `scenarios/${name}`)}
            aria-label={`Edit ${name}`}
          >
            Edit
          </Button>
        </Group>
      </div>
    </article>
  );
}
