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
      <Sequence name="When hurt">
        <ScriptCondition code="self.healthFraction &lt; 0.3"/>
        <Sleep msec="1000"/>
      </Sequence>
      <Sleep name="Otherwise" msec="1000"/>
    </ReactiveFallback>`);

export const TEMPLATES: Template[] = [
  { title: "Empty", description: "One tree with no nodes yet.", content: file("") },
  { title: "Patrol", description: "Drives round the arena's route called loop.", content: PATROL },
  {
    title: "Priorities",
    description: "Branches that interrupt each other, the most urgent first.",
    content: PRIORITIES,
  },
];
