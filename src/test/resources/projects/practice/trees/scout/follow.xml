<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="FollowLeader">
  <BehaviorTree ID="FollowLeader">
    <!-- Fails once the leader is destroyed or out of reach. -->
    <ReactiveSequence>
      <Locate object="{order.leader}" speed="{leaderSpeed}"/>
      <WhileDoElse>
        <ScriptCondition name="Leader is moving" code="leaderSpeed &gt; 0.5"/>
        <Follow name="Keep behind" object="{order.leader}" gap="12"/>
        <Follow name="Draw up near it" object="{order.leader}" gap="7"/>
      </WhileDoElse>
    </ReactiveSequence>
  </BehaviorTree>
</root>
