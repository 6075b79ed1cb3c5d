<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="GoTo">
  <BehaviorTree ID="GoTo">
    <Fallback>
      <MoveTo position="{order.position}"/>
      <Sequence name="No way there: get near">
        <FindRandomPointOnNavMesh around="{order.position}" radius="10" point="{nearby}"/>
        <MoveTo position="{nearby}"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>
</root>
