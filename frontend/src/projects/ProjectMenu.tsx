import { Text } from "@mantine/core";
import { useProjectName } from "../app/paths";

export function ProjectMenu() {
  return <Text>{useProjectName()}</Text>;
}
