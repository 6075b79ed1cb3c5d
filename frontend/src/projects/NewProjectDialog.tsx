import { Button, Checkbox, Group, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { createProject, deleteProject, exportedFile, importFiles, useProjects } from "../api/projects";
import { paths } from "../app/paths";
import { submitting } from "../app/submitting";
import { plural } from "../app/words";
import { showImportReport } from "./ImportReportDialog";

interface Props {
  /** What it starts with: these files, or the documents of that project. With neither, the user may choose the samples. */
  files?: File[];
  copyOf?: string;
  onClose(): void;
}

export function NewProjectDialog({ files = [], copyOf, onClose }: Props) {
  const navigate = useNavigate();
  const [name, setName] = useState(files[0]?.name.replace(/\/.*|\.\w+$/, "") ?? "");
  const [withSamples, setWithSamples] = useState(false);
  const hasSamples = useProjects().data?.some((project) => project.name === "samples");

  const create = useMutation({
    async mutationFn(project: string) {
      const original = withSamples ? "samples" : copyOf;
      const contents = original ? [await exportedFile(original)] : files;
      await createProject(project);
      if (contents.length === 0) return;
      try {
        const report = await importFiles(project, contents);
        if (!original) showImportReport(report);
      } catch (error) {
        await deleteProject(project);
        throw error;
      }
    },
    async onSuccess(_, project) {
      onClose();
      await navigate(paths.project(project));
    },
  });

  return (
    <Modal opened onClose={onClose} title="New project">
      <form onSubmit={submitting(() => create.mutate(name.trim()))}>
        <Stack gap="sm">
          <TextInput
            label="Name"
            size="sm"
            required
            withAsterisk={false}
            data-autofocus
            value={name}
            onChange={(event) => setName(event.target.value)}
            error={create.error?.message}
          />
          {files.length > 0 && (
            <Text c="dimmed">It will start with the {plural(files.length, "file")} that you chose.</Text>
          )}
          {copyOf && (
            <Text c="dimmed">It will start with a copy of the documents of {copyOf}, and you will own it.</Text>
          )}
          {files.length === 0 && !copyOf && hasSamples && (
            <Checkbox
              label="Start with a copy of the samples"
              checked={withSamples}
              onChange={(event) => setWithSamples(event.target.checked)}
            />
          )}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" loading={create.isPending}>
              Create
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
