<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <Sequence>
      <LoadRoute route="{patrol.route}" waypoints="{patrol.waypoints}"/>
      <FindClosestWaypoint waypoints="{patrol.waypoints}" index="{patrol.index}"/>
      <KeepRunningUntilFailure name="Lap after lap">
        <Sequence>
          <MoveToWaypoint waypoints="{patrol.waypoints}" index="{patrol.index}" speed="{patrol.speed}"/>
          <NextWaypoint waypoints="{patrol.waypoints}" index="{patrol.index}"/>
        </Sequence>
      </KeepRunningUntilFailure>
    </Sequence>
  </BehaviorTree>
</root>
