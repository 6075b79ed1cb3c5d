import { Button, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";

/** A button that opens a dialog. `children` is given what closes it; a stray click does not, as it may show a secret. */
export function DialogButton({ label, children }: { label: string; children(close: () => void): ReactNode }) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button flex="none" onClick={open}>
        {label}
      </Button>
      {opened && (
        <Modal opened onClose={close} closeOnClickOutside={false} title={label}>
          {children(close)}
        </Modal>
      )}
    </>
  );
}
