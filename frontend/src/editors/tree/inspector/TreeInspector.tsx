import { EditorsOnly } from "../../../access/role";
import { Empty } from "../../../app/Empty";
import { pointer } from "../../../documents/json";
import { useDraft } from "../../../documents/useDraft";
import { nodeAt } from "../logic/model";
import type { Dialog } from "../TreeDialogs";
import { useWorkbench } from "../workbench";
import { FileSettings } from "./FileSettings";
import { NodeForm } from "./NodeForm";
import { NodeTypeForm } from "./NodeTypeForm";
import { TreeSettings } from "./TreeSettings";

export function TreeInspector({ onDialog }: { onDialog(dialog: Dialog): void }) {
  const { file } = useWorkbench();
  const selection = useDraft((state) => state.selection);
  const [path = []] = selection;
  const node = nodeAt(file, path);
  const model = path[0] === "models" ? file.models[Number(path[1])] : undefined;

  if (selection.length > 1) {
    return (
      <Empty title={`${selection.length} nodes selected`}>
        <EditorsOnly>Drag them together, or copy, wrap, switch off or delete them all at once.</EditorsOnly>
      </Empty>
    );
  }
  if (node) return <NodeForm key={pointer(path)} node={node} path={path} onRetype={() => onDialog("retype")} />;
  if (model) return <NodeTypeForm key={pointer(path)} model={model} index={Number(path[1])} />;
  return (
    <>
      <TreeSettings />
      <FileSettings onNewType={() => onDialog("type")} onConvert={() => onDialog("convert")} />
    </>
  );
}
