<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Flee">
  <BehaviorTree ID="Flee">
    <!-- Succeeds once the scout has neither seen nor heard an enemy for as long as it remembers. -->
    <ForceSuccess>
      <ReactiveSequence>
        <SelectTarget position="{combat.targetPosition}"/>
        <Sequence>
          <SendMessage name="Call for help" message="enemySpotted" radius="300" position="{combat.targetPosition}"/>
          <KeepRunningUntilFailure>
            <Fallback>
              <Sequence>
                <FindEscapePoint from="{combat.targetPosition}" distance="120" point="{flee.position}"/>
                <MoveTo position="{flee.position}" passingSpeed="10"/>
              </Sequence>
              <Sleep name="Cornered" msec="1000"/>
            </Fallback>
          </KeepRunningUntilFailure>
        </Sequence>
      </ReactiveSequence>
    </ForceSuccess>
  </BehaviorTree>
</root>
