import { Accordion, Text } from "@mantine/core";
import { useState } from "react";
import { notifyFailure } from "../../../app/Failure";
import { insert, remove } from "../../../documents/edits";
import { freshName } from "../../../documents/json";
import { useDocument } from "../../../documents/useDraft";
import { AddButton } from "../../../forms/AddButton";
import { FieldRow } from "../../../forms/FieldRow";
import { NameField } from "../../../forms/NameField";
import { SchemaForm } from "../../../forms/SchemaForm";
import { Section } from "../../../forms/Section";
import type { Schema } from "../../../forms/schema";
import { type Category, isPort, nameProblem } from "../logic/model";
import { renamePort } from "../logic/models";
import { useWorkbench } from "../workbench";

const PORT: Schema = {
  required: ["direction"],
  properties: {
    direction: {
      enum: ["input", "output", "inout"],
      description: "Whether the node reads the port, writes it, or both.",
    },
    type: { type: "string", description: "As your game names it: int, double, bool, std::string..." },
    default: { type: "string", description: "The value of a node that leaves the port out." },
    description: { type: "string", description: "Shown as the port's help." },
  },
};

/** The ports that a node type or a subtree declares. A subtree's declaration is made with its first port. */
export function PortDeclarations({ id, category }: { id: string; category: Category }) {
  const { file } = useWorkbench();
  const { edit } = useDocument();
  const [open, setOpen] = useState<string | null>(null);
  const index = file.models.findIndex((model) => model.id === id && model.category === category);
  const ports = file.models[index]?.ports ?? [];
  const names = ports.map(({ name }) => name);

  function add() {
    const port = { name: freshName("port", names), direction: "input" };
    edit(
      index < 0
        ? insert(["models", file.models.length], { id, category, ports: [port] })
        : insert(["models", index, "ports", ports.length], port),
    );
    setOpen(String(ports.length));
  }

  function rename(port: number, name: string) {
    const problem = nameProblem(name) ?? (isPort(name) ? undefined : `"${name}" is reserved.`);
    if (problem) notifyFailure(problem);
    else edit(...renamePort(file, index, port, name));
  }

  return (
    <Section
      title="Declared ports"
      actions={
        <AddButton aria-label="Declare a port" onClick={add}>
          Add
        </AddButton>
      }
    >
      <Accordion
        value={open}
        onChange={setOpen}
        transitionDuration={0}
        styles={{ label: { padding: "5px 0" }, control: { padding: "0 4px" }, content: { padding: "0 0 8px 4px" } }}
      >
        {[...ports.entries()].map(([number, { name, direction, type }]) => {
          const path = ["models", index, "ports", number];
          return (
            <Accordion.Item key={String(path)} value={String(number)}>
              <Accordion.Control>
                <Text size="xs" truncate>
                  <b>{name}</b> {direction} {type}
                </Text>
              </Accordion.Control>
              <Accordion.Panel>
                {open === String(number) && (
                  <>
                    <FieldRow
                      label="Name"
                      removal={{ label: `Remove the port ${name}`, run: () => edit(remove(path)) }}
                    >
                      <NameField label="Port name" value={name} taken={names} onRename={(to) => rename(number, to)} />
                    </FieldRow>
                    <SchemaForm
                      schema={PORT}
                      path={path}
                      omit={["name", "origin"]}
                      show={["type", "default", "description"]}
                    />
                  </>
                )}
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
    </Section>
  );
}
