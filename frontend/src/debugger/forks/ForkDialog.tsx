import { Button, Checkbox, CloseButton, Fieldset, Group, Modal, Stack, Text } from "@mantine/core";
import { IconGitFork } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { forkRun } from "../../api/simulations";
import { describeCommand } from "../../live/agent/act";
import { CommandForm } from "../../live/agent/CommandForm";
import { clock } from "../../live/format";
import type { RunCommand } from "../../live/model";
import { useRun, useSession, useTick } from "../../live/session/context";
import { useOpenRun } from "../../live/useStartRun";
import { useBreakpoints } from "../breakpoints/useBreakpoints";
import { useProposal } from "./proposal";

const close = () => useProposal.setState({ runId: undefined });
const setCommands = (commands: RunCommand[]) => useProposal.setState({ commands });

export function ForkDialog() {
  const { id } = useSession();
  return useProposal(({ runId }) => runId === id) && <OpenDialog />;
}

function OpenDialog() {
  const session = useSession();
  const tick = useTick();
  const edited = useRun(({ run }) => run.changedDocuments);
  const commands = useProposal((proposal) => proposal.commands);
  const { breakpoints } = useBreakpoints();
  const openRun = useOpenRun();
  const [withEdits, setWithEdits] = useState(true);
  const [repeatLater, setRepeatLater] = useState(true);
  const [added, setAdded] = useState(0);
  /** The form for a change, once the user has begun to fill it in. */
  const begun = useRef<HTMLFormElement>(null);

  function add(command: RunCommand) {
    setCommands([...commands.filter((other) => JSON.stringify(other) !== JSON.stringify(command)), command]);
    setAdded(added + 1);
  }

  function submit() {
    // Whoever fills in a change and then presses Fork means it to count.
    if (begun.current?.isConnected && begun.current.checkValidity()) begun.current.requestSubmit();
    fork.mutate(useProposal.getState().commands);
  }

  const fork = useMutation({
    mutationFn: (changes: RunCommand[]) =>
      forkRun(session.id, {
        tick,
        commands: changes,
        breakpoints,
        speed: session.state.speed,
        revisions: withEdits && edited.length > 0 ? "latest" : "same",
        laterCommands: repeatLater ? "keep" : "drop",
      }),
    async onSuccess(run) {
      close();
      await openRun(Promise.resolve(run), { agent: session.state.selected });
    },
  });

  return (
    <Modal opened onClose={close} title={`Fork at ${clock(tick, session.scene.tickRate)}, tick ${tick}`}>
      <Stack gap="sm">
        <Text c="dimmed">
          The new run shares this one's past, and goes on from here with your changes. This run stays as it is.
        </Text>
        <Checkbox
          label="Use the documents as they are now"
          description={
            edited.length > 0 ? `Edited: ${edited.join(", ")}` : "None has been edited since this run began."
          }
          disabled={edited.length === 0}
          checked={withEdits && edited.length > 0}
          onChange={({ target }) => setWithEdits(target.checked)}
        />
        <Checkbox
          label="Repeat the commands and key presses given after this tick"
          checked={repeatLater}
          onChange={({ target }) => setRepeatLater(target.checked)}
        />
        <Fieldset
          legend="Changes at the next tick"
          p="xs"
          onFocus={({ target }) => {
            begun.current = target.closest("form") ?? begun.current;
          }}
        >
          {commands.map((command) => (
            <Group key={JSON.stringify(command)} justify="space-between" wrap="nowrap" mb={6}>
              <Text fw={600}>{describeCommand(command)}</Text>
              <CloseButton
                size="sm"
                aria-label="Remove the change"
                onClick={() => setCommands(commands.filter((other) => other !== command))}
              />
            </Group>
          ))}
          <CommandForm key={added} submitLabel="Add the change" onSubmit={add} />
        </Fieldset>
        {fork.error && (
          <Text role="alert" c="red" style={{ whiteSpace: "pre-line" }}>
            {fork.error.message}
          </Text>
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={close}>
            Cancel
          </Button>
          <Button data-autofocus leftSection={<IconGitFork size={14} />} loading={fork.isPending} onClick={submit}>
            Fork
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
