import { Button, Group, Modal, TextInput } from "@mantine/core";
import { type FormEvent, useState } from "react";

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  initial: string;
  problemWith(name: string): string | undefined;
  /** If it gives a promise, the prompt stays until that is kept, and shows why if it is broken. */
  onAnswer(name: string): unknown;
  onClose(): void;
}

export function NamePrompt({ title, action, initial, problemWith, onAnswer, onClose }: Props) {
  const [name, setName] = useState(initial);
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const problem = problemWith(name.trim());

  function submit(event: FormEvent) {
    event.preventDefault();
    if (problem || waiting) return;
    const answered = onAnswer(name.trim());
    if (!(answered instanceof Promise)) return onClose();
    setWaiting(true);
    answered.then(onClose, (error: Error) => setRefusal(error.message)).finally(() => setWaiting(false));
  }

  return (
    <Modal opened onClose={onClose} title={title} size="sm" returnFocus={false} transitionProps={{ duration: 0 }}>
      <form onSubmit={submit}>
        <TextInput
          label="Name"
          value={name}
          error={problem ?? refusal}
          data-autofocus
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={problem !== undefined} loading={waiting}>
            {action}
          </Button>
        </Group>
      </form>
    </Modal>
  );
}
