<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Board">
  <BehaviorTree ID="Board">
    <BoardVehicle vehicle="{vehicle}"/>
  </BehaviorTree>
</root>
