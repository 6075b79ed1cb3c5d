package dev.thicket.sandbox;

import static dev.thicket.server.load.Shapes.joined;

import java.util.Locale;
import java.util.function.BiConsumer;

/** The ways in which a crowd's documents can be large, each up to about what its own limit allows. */
@SuppressWarnings("ImmutableEnumChecker")
enum Excess {
    LONG_NAMES(250, (crowd, size) -> crowd.name = "n".repeat(size)),
    SHOUTING(200_000, (crowd, size) -> crowd.doing("'send': {'message': '" + "m".repeat(size) + "'}")),
    MESSAGE_DATA(
            20_000,
            (crowd, size) -> crowd.doing("'send': {'message': 'm', 'radius': 0, 'data': {"
                    + joined(size, ",", n -> "'f" + n + "': 1") + "}}")),
    SIGHT(64, Throng::seeing),
    HEAPED(29, (crowd, size) -> crowd.spacing = 3 - size / 10.0),
    SEQUENCES(
            20_000,
            (crowd, size) -> crowd.add("sequences", joined(size, ",", n -> "{'id': 's" + n + "', 'steps': ['wait']}"))),
    OPTIONS(
            1_900,
            (crowd, size) -> crowd.add(
                    "sequences",
                    "{'id': 'fork', 'steps': [{'choose': [" + joined(size, ",", n -> "{'steps': ['wait']}") + "]}]}")),
    QUEUES(1_000, (crowd, size) -> {
        String action = "q".repeat(250);
        crowd.add("actions", "'" + action + "': {}")
                .add("sequences", "{'id': 'long', 'steps': [" + joined(size, ",", n -> "'" + action + "'") + "]}");
    }),
    JUMPS(
            150,
            (crowd, size) -> crowd.add("sequences", "{'id': 'j" + size + "', 'steps': ['wait']}")
                    .add(
                            "sequences",
                            joined(size, ",", n -> "{'id': 'j%d', 'steps': [{'jump': 'j%d'}]}".formatted(n, n + 1)))),
    REACTIONS(
            9_000,
            (crowd, size) -> crowd.add("sequences", "{'id': 'flinch', 'pick': 'never', 'steps': ['wait']}")
                    .add(
                            "reactions",
                            joined(size, ",", n -> "{'on': 'poke', 'sequence': 'flinch', 'delay': '" + n % 2 + "s'}"))
                    .add("timeline", command(crowd, "'type': 'event', 'event': 'poke'"))),
    COMMANDS(
            6_000,
            (crowd, size) -> crowd.add(
                    "timeline", joined(size, ",", n -> command(crowd, "'type': 'event', 'event': 'e" + n + "'")))),
    LETTERS(
            6_000,
            (crowd, size) -> crowd.add(
                    "timeline",
                    joined(
                            size,
                            ",",
                            n -> "{'at': '0s', 'type': 'message', 'message': 'm', 'to': '" + crowd.addressee()
                                    + "'}"))),
    SCRIPTED_ORDER(
            10_000,
            (crowd, size) -> crowd.add(
                    "timeline", command(crowd, "'type': 'queue', 'do': '" + "text = `x`; ".repeat(size) + "'"))),
    KEYS(
            120,
            (crowd, size) ->
                    crowd.add("keys", joined(size, ",", n -> "'" + "k".repeat(240) + n + "': {'type': 'number'}"))),
    CONTROLS(
            100,
            (crowd, size) -> crowd.add("sequences", "{'id': 'press', 'pick': 'never', 'steps': ['wait']}")
                    .add(
                            "controls",
                            joined(
                                    crowd.listed ? 1 : size,
                                    ",",
                                    n -> "{'key': 'K" + n + "', 'sequence': 'press', 'label': '" + "l".repeat(10 * size)
                                            + "'}"))),
    EXPECTATIONS(
            256,
            (crowd, size) -> crowd.add(
                    "expectations",
                    joined(
                            size,
                            ",",
                            n -> "{'name': 'e', 'never': {'agent': '" + crowd.addressee() + "', 'when': '1 > 2'}}"))),
    BLOWS(1_000, (crowd, size) -> {
        crowd.relation = "hostile";
        crowd.add("body", "'health': 1e9, 'fighter': {}")
                .doing("'attack': {'windUp': '0f', 'arc': 6.3, 'reach': " + size + "}");
    }),
    WALLS(
            4_900,
            (crowd, size) -> crowd.add(
                    "obstacles",
                    joined(
                            size,
                            ",",
                            n -> String.format(
                                    Locale.ROOT,
                                    "{'points': [[%.1f, %d], [%.1f, %2$d], [%3$.1f, %d.5], [%1$.1f, %4$d.5]]}",
                                    5 + n % 130 * 3.0,
                                    5 + n / 130 * 2,
                                    5.5 + n % 130 * 3.0,
                                    5 + n / 130 * 2)))),
    DRIVING(
            20_000,
            (crowd, size) -> crowd.add("body", "'vehicle': {}")
                    .add("waypoints", joined(size, ",", n -> "[" + (5 + n % 2 * 390) + ", 395]"))
                    .doing("'patrol': 'lap'")),
    TURNCOATS(900, (crowd, size) -> loop(crowd, size, "<JoinFaction faction='side'/>")),
    OWN_EVENTS(
            900,
            (crowd, size) -> loop(crowd, size, "<Script code='text += &apos;x&apos;'/><SendEvent event='{text}'/>")),
    BUSY_TREES(900, (crowd, size) -> loop(crowd, 2, "<ScriptCondition code='1 == 1'/>".repeat(size)));

    final int most;
    final BiConsumer<Throng, Integer> addTo;

    Excess(int most, BiConsumer<Throng, Integer> addTo) {
        this.most = most;
        this.addTo = addTo;
    }

    private static String command(Throng crowd, String fields) {
        return "{'at': '0s', 'agent': '" + crowd.addressee() + "', " + fields + "}";
    }

    private static void loop(Throng crowd, int times, String nodes) {
        crowd.behaviour = "'brain': 'brain'";
        crowd.tree = "<Repeat num_cycles='" + times + "'><Sequence>" + nodes + "</Sequence></Repeat>";
    }
}
