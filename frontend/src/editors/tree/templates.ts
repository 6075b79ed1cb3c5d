import type { Template } from "../../documents/editor";

const file = (body: string) => `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Main">${body}
  </BehaviorTree>
</root>
`;

export const PATROL = file(`
    <Sequence>
      <LoadRoute route="loop" waypoints="{waypoints}"/>
      <FindClosestWaypoint waypoints="{waypoints}" index="{index}"/>
      <KeepRunningUntilFailure>
        <Sequence>
          <MoveToWaypoint waypoints="{waypoints}" index="{index}" speed="10"/>
          <NextWaypoint waypoints="{waypoints}" index="{index}"/>
        </Sequence>
      </KeepRunningUntilFailure>
    </Sequence>`);

const PRIORITIES = file(`
    <ReactiveFallback _description="The first branch that applies runs, and interrupts those below it.">
      <ReactiveSequence name="Fight">
        <SelectTarget/>
        <Fire within="80"/>
      </ReactiveSequence>
      <Patrol route="loop" speed="10"/>
    </ReactiveFallback>`);

export const TEMPLATES: Template[] = [
  { title: "Empty", description: "One tree with no nodes yet.", content: file("") },
  { title: "Patrol", description: "Drives round the arena's route called loop.", content: PATROL },
  {
    title: "Fight or patrol",
    description: "Shoots at an enemy while it knows of one, and otherwise patrols.",
    content: PRIORITIES,
  },
];
