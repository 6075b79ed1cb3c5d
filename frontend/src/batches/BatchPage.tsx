import { Alert, Button, Group } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconAlertTriangle, IconPencil, IconScale } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useCallback, useTransition } from "react";
import { useParams, useSearchParams } from "react-router";
import { EditorsOnly } from "../access/role";
import { Empty } from "../app/Empty";
import { Failure } from "../app/Failure";
import { Loading } from "../app/Loading";
import { useProjectName } from "../app/paths";
import shell from "../app/shell.module.css";
import { useStartBatch } from "./actions";
import { batchQuery } from "./api";
import { BatchToolbar } from "./BatchToolbar";
import classes from "./charts/charts.module.css";
import { BatchContext } from "./charts/Watch";
import type { Batch } from "./model";
import { ReportView } from "./report/ReportView";
import { ComparisonView } from "./variants/ComparisonView";
import { SweepView } from "./variants/SweepView";

/** How far each report was scrolled, for coming back from a run to the chart that opened it. */
const scrolled = new Map<string, number>();

export function BatchPage() {
  const project = useProjectName();
  const { id = "" } = useParams();
  const [search] = useSearchParams();
  const { data: batch, error } = useQuery(batchQuery(project, id, Number(search.get("variant")) || 0));
  useDocumentTitle(`Batch of ${batch?.scenario ?? "…"} · ${project} · Thicket`);
  const scrollBack = useCallback((page: HTMLElement | null) => page?.scrollTo(0, scrolled.get(id) ?? 0), [id]);

  if (error) return <Failure title="This batch cannot be opened" error={error} />;
  if (!batch) {
    return <Loading label="Opening the batch" />;
  }
  return (
    <BatchContext value={batch}>
      <div className={shell.column}>
        <BatchToolbar batch={batch} />
        <div
          key={id}
          ref={scrollBack}
          className={`${shell.fill} ${classes.page}`}
          onScroll={({ currentTarget }) => scrolled.set(id, currentTarget.scrollTop)}
        >
          {batch.reason && (
            <Alert color="red" icon={<IconAlertTriangle />} p="xs" flex="none">
              {batch.reason}
            </Alert>
          )}
          <EditedSince batch={batch} />
          <Results batch={batch} />
        </div>
      </div>
    </BatchContext>
  );
}

function Results({ batch: { report, comparison, sweep, variants, done, status } }: { batch: Batch }) {
  if (done === 0) {
    return status === "running" ? (
      <Empty title="Playing the first seeds">The charts fill in as they are counted.</Empty>
    ) : (
      <Empty title="No results">It stopped before any seed was counted.</Empty>
    );
  }
  return (
    <>
      {comparison && <ComparisonView comparison={comparison} variants={variants} />}
      {sweep && <SweepView sweep={sweep} variants={variants} />}
      <ReportView report={report} />
    </>
  );
}

function EditedSince({ batch }: { batch: Batch }) {
  const { scenario, runs, firstSeed, revisions, changedDocuments, kind, variant } = batch;
  const startBatch = useStartBatch("ask");
  const [starting, start] = useTransition();
  // The first side of a comparison is meant to be out of date.
  if (changedDocuments.length === 0 || (kind === "comparison" && variant === 0)) return null;
  return (
    <Group role="status" gap="xs" wrap="nowrap" className={classes.card} py={6}>
      <IconPencil size={16} color="var(--mantine-color-blue-text)" />
      <span style={{ flex: 1 }}>Edited since the revisions played here: {changedDocuments.join(", ")}</span>
      {kind !== "sweep" && (
        <EditorsOnly>
          <Button
            size="compact-xs"
            leftSection={<IconScale size={14} />}
            loading={starting}
            onClick={() => start(() => startBatch({ scenario, runs, firstSeed, baseline: revisions }))}
          >
            Compare with the latest
          </Button>
        </EditorsOnly>
      )}
    </Group>
  );
}
