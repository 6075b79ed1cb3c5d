import { FindingsTab } from "./FindingsTab";

export function Extras() {
  return <FindingsTab />;
}
