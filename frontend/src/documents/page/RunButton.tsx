import { Button, Menu, Tooltip } from "@mantine/core";
import { IconChevronDown, IconPlayerPlay, IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import { useCommands } from "../../app/commands";
import { notifyFailure } from "../../app/Failure";
import { shortcutText } from "../../app/Shortcut";
import { useStartRun } from "../../live/useStartRun";
import { idOf } from "../draft";
import { editorOf } from "../editors";
import { openNewDocument } from "../NewDocumentDialog";
import { useDocumentNames } from "../queries";
import { saveAll } from "../save";
import { useDocument, useOpenDraft } from "../useDraft";
import { makeTrial } from "./makeTrial";
import { scenarioFor } from "./scenarioFor";

const SHORTCUT = "mod+Enter";

/** Saves every draft and runs a scenario that uses this document, making one if there is none. */
export function RunButton() {
  const { ref } = useOpenDraft();
  const { current } = useDocument();
  const scenarios = useDocumentNames("scenarios");
  const startRun = useStartRun();
  const [busy, setBusy] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const lastRunKey = `thicket.scenario:${ref.project}`;
  const chosenKey = `${lastRunKey}/${idOf(ref)}`;

  const usualScenario = async () => {
    const chosen = localStorage.getItem(chosenKey);
    if (ref.kind !== "scenarios" && chosen !== null && scenarios.includes(chosen)) return chosen;
    const subject = { ...ref, part: editorOf(ref.kind)?.partToRun?.(current().model) };
    return (await scenarioFor(subject, localStorage.getItem(lastRunKey))) ?? makeTrial(subject);
  };
  const run = async (chosen?: string) => {
    setBusy(true);
    try {
      await saveAll(ref.project);
      const scenario = chosen ?? (await usualScenario());
      if (scenario === undefined) return setChoosing(true);
      localStorage.setItem(lastRunKey, scenario);
      if (chosen !== undefined) localStorage.setItem(chosenKey, chosen);
      await startRun(scenario);
    } catch (error) {
      notifyFailure(error);
    } finally {
      setBusy(false);
    }
  };
  useCommands([
    {
      id: "document.run",
      label: "Save and run",
      shortcut: SHORTCUT,
      whileTyping: true,
      disabled: busy,
      run: () => run(),
    },
  ]);

  return (
    <Button.Group>
      <Tooltip label={`Save everything and run (${shortcutText(SHORTCUT)})`}>
        <Button size="compact-sm" leftSection={<IconPlayerPlay size={14} />} loading={busy} onClick={() => run()}>
          Run
        </Button>
      </Tooltip>
      <Menu opened={choosing} onChange={setChoosing} position="bottom-end">
        <Menu.Target>
          <Button size="compact-sm" px={3} ml={1} aria-label="Choose a scenario to run">
            <IconChevronDown size={14} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah="70vh" style={{ overflowY: "auto" }}>
          <Menu.Label>Save and run</Menu.Label>
          {scenarios.map((name) => (
            <Menu.Item key={name} onClick={() => run(name)}>
              {name}
            </Menu.Item>
          ))}
          <Menu.Item leftSection={<IconPlus size={14} />} onClick={() => openNewDocument({ kind: "scenarios" })}>
            New scenario
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  );
}
