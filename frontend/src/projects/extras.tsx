import { EditorsOnly } from "../access/role";
import { useProjectName } from "../app/paths";
import { FileDrop } from "./FileDrop";
import { FindingsTab } from "./FindingsTab";
import { ImportReportDialog, importAndReport } from "./ImportReportDialog";

export function Extras() {
  const project = useProjectName();
  return (
    <>
      <FindingsTab />
      <EditorsOnly>
        <FileDrop hint={`Drop to import into ${project}`} onFiles={(files) => importAndReport(project, files)} />
      </EditorsOnly>
      <ImportReportDialog />
    </>
  );
}
