<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="DriveToTarget">
  <include path="follow.xml"/>
  <include path="go-to.xml"/>

  <BehaviorTree ID="DriveToTarget">
    <Switch2 variable="{order.kind}" case_1="follow" case_2="goTo">
      <SubTree ID="FollowLeader" _autoremap="true"/>
      <SubTree ID="GoTo" name="Obey the order" _autoremap="true"/>
      <SubTree ID="GoTo" name="Answer the call" _autoremap="true"/>
    </Switch2>
  </BehaviorTree>
</root>
