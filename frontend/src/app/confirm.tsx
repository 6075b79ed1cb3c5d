import { Button, Group, Modal, Text } from "@mantine/core";
import { create } from "zustand";
import { notifyFailure } from "./Failure";

interface Question {
  title: string;
  message: string;
  /** The label of the button that goes ahead, such as "Delete". */
  action: string;
}

const useQuestion = create<{ asked?: Question & { answer: (yes: boolean) => void } }>(() => ({}));

/** Asks before something that is hard to undo. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((answer) => useQuestion.setState({ asked: { ...question, answer } }));
}

/** Does something if the user agrees, and says whether it was done. If it fails, they are told why. */
export async function doIfConfirmed(question: Question, work: () => Promise<unknown>): Promise<boolean> {
  if (!(await confirm(question))) return false;
  try {
    await work();
    return true;
  } catch (error) {
    notifyFailure(error);
    return false;
  }
}

export function ConfirmDialog() {
  const asked = useQuestion((state) => state.asked);
  if (!asked) return null;
  const answer = (yes: boolean) => {
    useQuestion.setState({ asked: undefined });
    asked.answer(yes);
  };
  return (
    <Modal opened onClose={() => answer(false)} title={asked.title}>
      <Text>{asked.message}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          Cancel
        </Button>
        <Button color="red.9" onClick={() => answer(true)}>
          {asked.action}
        </Button>
      </Group>
    </Modal>
  );
}
