<?xml version='1.0' encoding='UTF-8'?>
<!-- The night watchman of the café. Kept as an editor by hand would leave it: uneven, and not quite XML. -->
<root BTCPP_format="4" main_tree_to_execute="Watchman">
  <BehaviorTree ID="Watchman">
    <ReactiveFallback name="Night shift">
      <!-- Always first, whatever else is going on. -->
      <Sequence name="Raise the alarm" _skipIf="alertness < 0.8 && !bell">
        <Action ID="Shout"  words = 'Halt!' />
        <Sleep msec="500"/>
      </Sequence>

      <Sequence name="Rounds">
        <LookAround target="{door}"
                    sweep_count="3"
                    greeting=""
                    alertness="{alertness}"
                    intruder="{intruder}"/>
        <SubTree ID="Rest" _autoremap="true"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Rest">
	<Script code="alertness := alertness / 2"/>
  </BehaviorTree>

  <TreeNodesModel>
    <Action ID="Shout" editable="true">
      <input_port name="words"/>
    </Action>
    <Action ID="LookAround">
      <input_port name="target" type="Pose">What to look at.</input_port>
      <input_port name="height" type="double" default="1.6">Of the camera, in metres.</input_port>
      <input_port name="field_of_view" type="double" default="70">In degrees.</input_port>
      <input_port name="sweep_speed" type="double" default="15">In degrees a second.</input_port>
      <input_port name="sweep_count" type="int" default="2">How many times to look from side to side.</input_port>
      <input_port name="pause_msec" type="unsigned" default="250">At the end of each sweep.</input_port>
      <input_port name="near_range" type="double" default="0.5">Ignores what is closer.</input_port>
      <input_port name="far_range" type="double" default="40">Ignores what is further.</input_port>
      <input_port name="use_torch" type="bool" default="false">Lights the way.</input_port>
      <input_port name="torch_colour" type="std::string" default="white">A colour's name.</input_port>
      <input_port name="listen" type="bool" default="true">Also reports noises.</input_port>
      <input_port name="ignore_tags" type="std::vector&lt;std::string&gt;">Separated by semicolons.</input_port>
      <input_port name="greeting" type="std::string" default="Who goes there?">Said on seeing someone.</input_port>
      <input_port name="min_confidence" type="double" default="0.6">From 0 to 1.</input_port>
      <input_port name="timeout_msec" type="unsigned" default="8000">Fails after this long.</input_port>
      <input_port name="retry" type="bool" default="false">Tries again after a timeout.</input_port>
      <inout_port name="alertness" type="double">Raised by what it finds.</inout_port>
      <output_port name="intruder" type="Actor">Whom it saw.</output_port>
      <output_port name="last_seen_at" type="Pose">Where it saw them.</output_port>
      <output_port name="error_code" type="int">Why it failed.</output_port>
    </Action>
  </TreeNodesModel>
</root>
