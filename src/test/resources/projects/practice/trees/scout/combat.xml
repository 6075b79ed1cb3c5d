<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Combat">
  <BehaviorTree ID="Combat">
    <!-- Fails, and so ends the fight, once the scout knows of no enemy. -->
    <ReactiveSequence>
      <SelectTarget ordered="{order.enemy}" position="{combat.targetPosition}" speed="{combat.targetSpeed}" distance="{combat.targetDistance}"/>
      <Sequence>
        <SendMessage name="Tell allies" message="enemySpotted" radius="150" position="{combat.targetPosition}"/>
        <SetBlackboard name="A move is overdue" output_key="combat.timeSinceLastMovement" value="1000"/>
        <SetBlackboard name="Stay until one is found" output_key="combat.moveTargetPosition" value="{self.position}"/>
        <Parallel name="Move and shoot" success_count="-1" failure_count="1">
          <SubTree ID="Move" targetSpeed="{combat.targetSpeed}" waited="{combat.timeSinceLastMovement}" _autoremap="true"/>
          <SubTree ID="Shoot"/>
        </Parallel>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Move">
    <ReactiveSequence>
      <CountTime seconds="{waited}"/>
      <ForceSuccess>
        <IfThenElse>
          <ScriptCondition name="Target is fast (km/h)" code="targetSpeed * 3.6 &gt; 30"/>
          <Sequence name="Chase">
            <ScriptCondition name="Time to re-target" code="waited &gt;= 2"/>
            <SubTree ID="FindMoveTargetMoving" gap="{combat.targetDistance}" speed="{combat.moveSpeed}" _autoremap="true"/>
          </Sequence>
          <Sequence name="Circle">
            <ScriptCondition name="Time to move on" code="waited &gt;= 5"/>
            <SubTree ID="FindMoveTargetStationary" _autoremap="true"/>
          </Sequence>
        </IfThenElse>
      </ForceSuccess>
      <KeepRunningUntilFailure>
        <Fallback>
          <MoveTo position="{combat.moveTargetPosition}" speed="{combat.moveSpeed}" passingSpeed="{combat.targetSpeed}" targetPosition="{combat.targetPosition}" stay="true"/>
          <Sequence name="No way there: try elsewhere">
            <Sleep msec="1000"/>
            <ForceSuccess>
              <SubTree ID="FindMoveTargetStationary" _autoremap="true"/>
            </ForceSuccess>
          </Sequence>
        </Fallback>
      </KeepRunningUntilFailure>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="FindMoveTargetMoving">
    <Sequence>
      <SetBlackboard output_key="combat.timeSinceLastMovement" value="0"/>
      <SetBlackboard output_key="combat.moveTargetPosition" value="{combat.targetPosition}"/>
      <Script name="Still be driving at the next re-target" code="speed = 2 + gap / 2.6"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="FindMoveTargetStationary">
    <Sequence>
      <SetBlackboard output_key="combat.timeSinceLastMovement" value="0"/>
      <FindRandomPointOnNavMesh around="{combat.targetPosition}" radius="20" minRadius="12" point="{combat.moveTargetPosition}"/>
      <SetBlackboard output_key="combat.moveSpeed" value="12"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Shoot">
    <KeepRunningUntilFailure>
      <ForceSuccess name="Otherwise the turret goes back to rest">
        <ReactiveFallback>
          <ReactiveSequence name="Fire">
            <HasLineOfSight longerThan="1"/>
            <Fire within="80"/>
          </ReactiveSequence>
          <ReactiveSequence name="Hold aim">
            <SawTarget within="2"/>
            <Aim/>
          </ReactiveSequence>
        </ReactiveFallback>
      </ForceSuccess>
    </KeepRunningUntilFailure>
  </BehaviorTree>
</root>
