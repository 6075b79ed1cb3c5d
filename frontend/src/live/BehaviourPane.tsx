export function BehaviourPane() {
  return null;
}
