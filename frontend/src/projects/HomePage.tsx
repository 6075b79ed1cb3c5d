import { Anchor, Stack } from "@mantine/core";
import { Link } from "react-router";
import { useProjects } from "../api/projects";
import { Header } from "../app/Header";
import { paths } from "../app/paths";

export function HomePage() {
  const projects = useProjects();
  return (
    <>
      <Header />
      <Stack component="main" p="md">
        {projects.data?.map(({ name }) => (
          <Anchor key={name} component={Link} to={paths.project(name)}>
            {name}
          </Anchor>
        ))}
      </Stack>
    </>
  );
}
