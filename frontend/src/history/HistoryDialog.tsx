import { Button, Modal, Radio, Stack, Table, Text } from "@mantine/core";
import { useState } from "react";
import { EditorsOnly } from "../access/role";
import { Failure, notifyFailure } from "../app/Failure";
import { dayAndTime } from "../app/words";
import { type Draft, idOf, isUnsaved } from "../documents/draft";
import { save } from "../documents/save";
import { fetchStored } from "../documents/server";
import { useDraft } from "../documents/useDraft";
import { Changes, type Side, SideBySide } from "./Comparison";
import classes from "./history.module.css";
import { useRevision, useRevisions } from "./revisions";

/** A revision's number, or the unsaved draft. */
type Entry = number | "draft";

const titleOf = (entry: Entry) => (entry === "draft" ? "Unsaved draft" : `Revision ${entry}`);

function useSide(draft: Draft, entry: Entry | undefined): Side | undefined {
  const drafted = useDraft((state) => state.text);
  const stored = useRevision(draft.ref, entry === "draft" ? undefined : entry);
  const text = entry === "draft" ? drafted : stored?.text;
  return entry === undefined || text === undefined ? undefined : { title: titleOf(entry), text };
}

export function HistoryDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const { data: revisions = [], error } = useRevisions(draft.ref);
  const drafted: Entry[] = useDraft(isUnsaved) ? ["draft"] : [];
  const comparable = [...drafted, ...revisions.filter(({ deleted }) => !deleted).map(({ revision }) => revision)];
  const [chosen, choose] = useState<{ from?: Entry; to?: Entry }>({});
  const { from = comparable[1] ?? comparable[0], to = comparable[0] } = chosen;
  const [before, after] = [useSide(draft, from), useSide(draft, to)];

  const restore = async (revision: number) => {
    const stored = await fetchStored(draft.ref, revision);
    if (!stored) return;
    draft.setText(stored.text);
    onClose();
    await save(draft);
  };
  const row = (entry: Entry, detail: string) => (
    <Table.Tr key={entry}>
      <Table.Td>
        {comparable.includes(entry) && (
          <Radio
            name="from"
            aria-label={`Compare from ${titleOf(entry)}`}
            checked={from === entry}
            onChange={() => choose({ from: entry, to })}
          />
        )}
      </Table.Td>
      <Table.Td>
        {comparable.includes(entry) && (
          <Radio
            name="to"
            aria-label={`Compare to ${titleOf(entry)}`}
            checked={to === entry}
            onChange={() => choose({ from, to: entry })}
          />
        )}
      </Table.Td>
      <Table.Td w="100%">
        {titleOf(entry)}
        <Text fz={11} c="dimmed">
          {detail}
        </Text>
      </Table.Td>
      <Table.Td>
        {entry !== "draft" && comparable.indexOf(entry) > 0 && (
          <EditorsOnly>
            <Button
              variant="default"
              size="compact-xs"
              aria-label={`Restore revision ${entry}`}
              onClick={() => restore(entry).catch(notifyFailure)}
            >
              Restore
            </Button>
          </EditorsOnly>
        )}
      </Table.Td>
    </Table.Tr>
  );

  return (
    <Modal opened onClose={onClose} size={1180} title={`History of ${idOf(draft.ref)}`}>
      {error && <Failure error={error} />}
      <div className={classes.history}>
        <div>
          <Table fz="xs" horizontalSpacing={4} verticalSpacing={4} stickyHeader>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>From</Table.Th>
                <Table.Th>To</Table.Th>
                <Table.Th colSpan={2}>Revision</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {drafted.map((entry) => row(entry, "In this browser"))}
              {revisions.map((revision) =>
                row(
                  revision.revision,
                  [revision.deleted && "Deleted", dayAndTime(revision.savedAt), revision.author]
                    .filter(Boolean)
                    .join(" · "),
                ),
              )}
            </Table.Tbody>
          </Table>
        </div>
        {before && after && (
          <Stack gap="sm">
            <Changes kind={draft.ref.kind} before={before} after={after} />
            <SideBySide kind={draft.ref.kind} before={before} after={after} />
          </Stack>
        )}
      </div>
    </Modal>
  );
}
