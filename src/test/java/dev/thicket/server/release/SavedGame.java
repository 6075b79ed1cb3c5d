package dev.thicket.server.release;

import dev.thicket.runtime.Game;
import dev.thicket.runtime.GameAction;
import dev.thicket.runtime.Mind;
import dev.thicket.runtime.Projects;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A mind of the library, saved in mid-fight with an event pending.
 *
 * @param documents by path
 * @param then the mind as it was saved, and after each of the next ticks
 */
record SavedGame(Map<String, String> documents, String saved, List<JsonNode> then) {
    private static final int TICKS = 90;

    private static final Map<String, String> DOCUMENTS = new TreeMap<>(Map.of(
            "blackboards/guard.json", """
            {"keys": {"count": {"type": "number"}, "mood": {"type": "text"}}}""",
            "trees/rest.xml",
                    Projects.tree("<Sequence><Sleep msec=\"150\"/><Script code=\"count += 100\"/></Sequence>"),
            "forests/guard.json", """
            {"actions": {"cut": {"duration": ["3f", "9f"], "do": "count += 1"}, "rest": {"tree": "rest.xml"}},
             "sequences": [{"id": "combo", "weight": 3, "steps": ["cut", "cut", "rest"]},
                           {"id": "jab", "cooldown": "40f", "steps": ["cut"]}],
             "reactions": [{"on": "hit", "delay": "2f", "sequence": "jab"}]}""",
            "brains/guard.json", """
            {"states": [{"id": "Wait", "tree": "rest.xml"}, {"id": "Fight", "forest": "guard", "onEntry": "mood = 'cross'"}],
             "transitions": [{"from": "Wait", "to": "Fight", "on": "hit"}]}"""));

    static SavedGame make() {
        Mind<String> mind = spawn(DOCUMENTS, 5);
        for (int tick = 1; tick <= TICKS; tick++) {
            mind.tick();
            if (tick % 30 == 0) {
                mind.raise("hit");
            }
        }
        return new SavedGame(DOCUMENTS, mind.save(), playOn(mind));
    }

    /** What a mind of another seed does once it has taken up the save. */
    List<JsonNode> restoredAndPlayedOn() {
        Mind<String> mind = spawn(documents, 0);
        mind.restore(saved);
        return playOn(mind);
    }

    private static List<JsonNode> playOn(Mind<String> mind) {
        List<JsonNode> seen = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++, mind.tick()) {
            seen.add(JsonMapper.shared()
                    .valueToTree(List.of(mind.state(), mind.queue(), new TreeMap<>(mind.blackboard()))));
        }
        return seen;
    }

    private static Mind<String> spawn(Map<String, String> documents, long seed) {
        String[] pathsAndTexts = documents.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new);
        return new Game<String>()
                .actions(action -> new GameAction<>() {})
                .load(Projects.of(pathsAndTexts))
                .brain("guard", "guard")
                .spawn("guard", seed);
    }
}
