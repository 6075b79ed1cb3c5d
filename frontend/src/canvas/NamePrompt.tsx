import { Button, Group, Modal, TextInput } from "@mantine/core";
import { type FormEvent, useState } from "react";

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  initial: string;
  problemWith(name: string): string | undefined;
  onAnswer(name: string): void;
  onClose(): void;
}

export function NamePrompt({ title, action, initial, problemWith, onAnswer, onClose }: Props) {
  const [name, setName] = useState(initial);
  const problem = problemWith(name.trim());

  function submit(event: FormEvent) {
    event.preventDefault();
    if (problem) return;
    onAnswer(name.trim());
    onClose();
  }

  return (
    <Modal opened onClose={onClose} title={title} size="sm" returnFocus={false} transitionProps={{ duration: 0 }}>
      <form onSubmit={submit}>
        <TextInput
          label="Name"
          value={name}
          error={problem}
          data-autofocus
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" disabled={problem !== undefined}>
            {action}
          </Button>
        </Group>
      </form>
    </Modal>
  );
}
