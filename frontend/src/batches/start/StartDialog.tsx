import { Alert, Button, Group, Modal, NativeSelect, NumberInput, SegmentedControl, Stack, Text } from "@mantine/core";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { useMatch, useNavigate } from "react-router";
import { projectKey } from "../../api/projects";
import { paths, useProjectName } from "../../app/paths";
import { idOf } from "../../documents/draft";
import { unsavedDrafts } from "../../documents/openDrafts";
import { scenarioFor } from "../../documents/page/scenarioFor";
import { useDocumentNames } from "../../documents/queries";
import { saveAll } from "../../documents/save";
import { batchesQuery, startBatch } from "../api";
import { BATCH_KINDS, KIND_NAMES } from "../kinds";
import type { Kind } from "../model";
import { refOf } from "../places";
import { type Proposal, withdrawProposal } from "./proposal";
import { useComparisonFields } from "./useComparisonFields";
import { useSweepFields } from "./useSweepFields";

const SEEDS = 1000;
const NO_FIELDS = { fields: null, request: {}, document: undefined };
const WHOLE_NUMBER = {
  required: true,
  withAsterisk: false,
  allowDecimal: false,
  allowNegative: false,
  hideControls: true,
};

export default function StartDialog({ proposal }: { proposal: Proposal }) {
  const project = useProjectName();
  const navigate = useNavigate();
  const scenarios = useDocumentNames("scenarios");
  const beingEdited = useMatch("/projects/:project/scenarios/*")?.params["*"];
  const lastPlayed = useQuery(batchesQuery(project, 1)).data?.items[0]?.scenario;
  const [chosen, choose] = useState(proposal.scenario);
  const [kind, setKind] = useState<Kind>(proposal.kind ?? "single");
  const [runs, setRuns] = useState<string | number>(proposal.runs ?? SEEDS);
  const [firstSeed, setFirstSeed] = useState<string | number>(proposal.firstSeed ?? 0);
  const comparison = useComparisonFields(
    kind === "comparison",
    proposal.kind === "comparison" ? proposal.variants : undefined,
  );
  const sweep = useSweepFields(kind === "sweep", proposal.sweep);
  const { fields, request, document } = { single: NO_FIELDS, comparison, sweep }[kind];
  const usual = beingEdited ?? lastPlayed;
  const fitting = useQuery({
    queryKey: [...projectKey(project), "scenario for", document, usual],
    queryFn: document ? async () => (await scenarioFor(refOf(project, document), usual ?? null)) ?? null : skipToken,
  }).data;
  const scenario = [chosen, fitting, usual].find((name) => name && scenarios.includes(name)) ?? scenarios[0];

  const save = useMutation({ mutationFn: () => saveAll(project) });
  const start = useMutation({
    mutationFn: (name: string) =>
      startBatch(project, { scenario: name, runs: Number(runs), firstSeed: Number(firstSeed), ...request }),
    async onSuccess({ id }) {
      await navigate(paths.batch(project, id));
      withdrawProposal();
    },
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (scenario) start.mutate(scenario);
  };
  const unsaved = unsavedDrafts(project).map(({ ref }) => idOf(ref));
  const error = start.error ?? save.error;

  return (
    <Modal opened onClose={withdrawProposal} title={BATCH_KINDS[kind].command} size={560}>
      <Stack component="form" gap="sm" onSubmit={submit}>
        <SegmentedControl
          aria-label="Kind of batch"
          data={KIND_NAMES.map((value) => ({ value, label: BATCH_KINDS[value].label }))}
          value={kind}
          onChange={(next) => {
            setKind(next as Kind);
            start.reset();
          }}
        />
        <Text size="xs" c="dimmed">
          {BATCH_KINDS[kind].help}
        </Text>
        <Group gap="xs" wrap="nowrap" align="start">
          <NativeSelect
            label="Scenario"
            flex={1}
            data-autofocus
            data={scenarios}
            value={scenario}
            onChange={({ target }) => choose(target.value)}
            error={scenarios.length === 0 && "This project has no scenario yet."}
          />
          <NumberInput label="Seeds" w={110} {...WHOLE_NUMBER} thousandSeparator value={runs} onChange={setRuns} />
          <NumberInput label="First seed" w={110} {...WHOLE_NUMBER} value={firstSeed} onChange={setFirstSeed} />
        </Group>
        {fields}
        {unsaved.length > 0 && (
          <Alert color="yellow" p="xs">
            <Group wrap="nowrap" justify="space-between" fz="xs">
              A batch plays what is saved, and there are unsaved changes to {unsaved.join(", ")}.
              <Button
                size="compact-xs"
                variant="default"
                flex="none"
                loading={save.isPending}
                onClick={() => save.mutate()}
              >
                Save them
              </Button>
            </Group>
          </Alert>
        )}
        {error && (
          <Alert color="red" p="xs" style={{ whiteSpace: "pre-line" }}>
            {error.message}
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={withdrawProposal}>
            Cancel
          </Button>
          <Button type="submit" disabled={!scenario || !request} loading={start.isPending}>
            Start
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
