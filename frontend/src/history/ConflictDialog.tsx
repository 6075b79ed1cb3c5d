import { Button, Group, Modal, SimpleGrid, Stack, Text } from "@mantine/core";
import { notifyFailure } from "../app/Failure";
import { type Draft, idOf, type Stored } from "../documents/draft";
import { set } from "../documents/edits";
import { save } from "../documents/save";
import { parseJson } from "../documents/text/syntax";
import { useDraft, useOpenDraft } from "../documents/useDraft";
import { Changes, SideBySide } from "./Comparison";
import { combine } from "./combine";

/** Shown when a save finds that someone else got there first. */
export function ConflictDialog() {
  const draft = useOpenDraft();
  const conflict = useDraft((state) => state.conflict);
  if (!conflict) return null;
  const later = () => draft.store.setState({ conflict: undefined });
  const deleted = conflict === "deleted";
  return (
    <Modal
      opened
      onClose={later}
      size={deleted ? "md" : 1100}
      title={`Someone else ${deleted ? "deleted" : "changed"} ${idOf(draft.ref)}`}
    >
      {deleted ? (
        <Text>It was deleted or renamed while you were editing. Saving your version brings it back.</Text>
      ) : (
        <BothVersions draft={draft} theirs={conflict} />
      )}
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="subtle" color="gray" data-autofocus onClick={later}>
          Decide later
        </Button>
        {!deleted && (
          <Button variant="default" onClick={() => draft.adopt(conflict)}>
            Take theirs
          </Button>
        )}
        <Button variant="default" onClick={() => save(draft, conflict).catch(notifyFailure)}>
          Keep mine
        </Button>
        {!deleted && <CombineButton draft={draft} theirs={conflict} />}
      </Group>
    </Modal>
  );
}

interface Props {
  draft: Draft;
  theirs: Stored;
}

function BothVersions({ draft, theirs }: Props) {
  const { kind } = draft.ref;
  const base = { title: "the last version you had", text: draft.state.base.text };
  const their = { title: "Their version", text: theirs.text };
  const mine = { title: "Your version", text: draft.state.text };
  return (
    <Stack gap="sm" mah="66vh" style={{ overflow: "auto" }}>
      <Text c="dimmed">Nothing is lost either way: theirs stays in the history, and Undo brings yours back.</Text>
      <SimpleGrid cols={2}>
        {[their, mine].map((side) => (
          <div key={side.title}>
            <Text fw={600}>{side === mine ? "What you changed" : "What they changed"}</Text>
            <Changes kind={kind} before={base} after={side} />
          </div>
        ))}
      </SimpleGrid>
      <SideBySide kind={kind} before={their} after={mine} />
    </Stack>
  );
}

function CombineButton({ draft, theirs }: Props) {
  const [base, mine, their] = [draft.state.base, draft.state, theirs].map(({ text }) => parseJson(text));
  const combined = base && mine && their ? combine(base, mine, their) : undefined;
  if (combined === undefined) return null;
  const keepBoth = () => {
    draft.change({ edits: [set([], combined)] });
    return save(draft, theirs).catch(notifyFailure);
  };
  return <Button onClick={keepBoth}>Keep both changes</Button>;
}
