package dev.thicket.server.simulation;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Each line of a table is a request, the status of its refusal, and words that the refusal must hold. */
class BadRunRequestsTest extends DrillApiTest {
    @Test
    void aBadStartLeavesNoRun() {
        refuses(project, """
                /simulations {'scenario': 'dril'} | 422 | Did you mean "drill"?
                /simulations {'seed': 1} | 422 | scenario
                /simulations {'scenario': 'drill', 'seed': -1} | 422 | 9007199254740991
                /simulations {'scenario': 'drill', 'seed': 9007199254740992} | 422 | /seed
                /simulations {'scenario': 'drill', 'seed': 1.5} | 422 | /seed
                /simulations {'scenario': 'drill', 'speed': 0} | 422 | /speed
                /simulations {'scenario': 'drill', 'speed': 'fast'} | 422 | "max"
                /simulations {'scenario': 'drill', 'speeed': 2} | 422 | Did you mean "speed"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'sequence', 'sequence': 'rgae'}]} | 422 | Did you mean "rage"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'event', 'event': 'overide.applied'}]} | 422 | Did you mean "override.applied"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'event', 'event': 'overide.*'}]} | 422 | Did you mean "override.*"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'expression', 'expression': 'self.stance == \\u0027idel\\u0027'}]} | 422 | Did you mean "idle"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'state'}]} | 422 | needs "state"
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'event', 'event': 'hit', 'state': 'A'}]} | 422 | takes no "state"
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'event', 'event': 'hit', 'agent': 'lef'}]} | 422 | Did you mean "left"?
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'expression', 'expression': 'anger = 1'}]} | 422 | write ==
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'expression', 'expression': 'angr > 1'}]} | 422 | anger
                /simulations {'scenario': 'drill', 'breakpoints': [{'type': 'node', 'document': 'trees/a.xml', 'tree': 'A', 'node': 0}]} | 422 | trees/a.xml
                """);

        assertThat(api.get(project + "/simulations").items()).isEmpty();
    }

    @Test
    void badRequestsLeaveTheRunUnharmed() {
        RunClient run = paused().step(50);

        refuses(run.path(), """
                /commands {'type': 'puase'} | 422 | Did you mean "pause"?
                /commands [] | 422 | "type"
                /commands {'type': 'pause', 'ticks': 3} | 422 | ticks
                /commands {'type': 'step', 'ticks': 0} | 422 | /ticks
                /commands {'type': 'speed'} | 422 | "speed"
                /commands {'type': 'set', 'agent': 'lfet', 'values': {'anger': 9}} | 422 | Did you mean "left"?
                /commands {'type': 'set', 'agent': 'left', 'values': {'angre': 9}} | 422 | Did you mean "anger"?
                /commands {'type': 'set', 'agent': 'left', 'values': {'beats': 99, 'anger': 'very'}} | 422 | /values/anger
                /commands {'type': 'override', 'agent': 'left', 'sequence': 'real'} | 422 | Did you mean "reel"?
                /forks {'tick': 51} | 422 | 0 to 50 so far
                /forks {'tick': -1} | 422 | /tick
                /forks {} | 422 | tick
                /forks {'tick': 5, 'revisions': 'newest'} | 422 | latest
                /forks {'tick': 5, 'commands': [{'type': 'set', 'agent': 'left', 'values': {'anger': []}}]} | 422 | /commands/0/values/anger
                /frames/51/watches {'watches': []} | 404 | 0 to 50
                /frames/51 | 404 | 0 to 50 so far
                /frames/-1 | 404 | no tick -1
                /frames/last | 400 | tick
                /frames/3?agents=rigth | 400 | Did you mean "right"?
                /events?after=soon | 400 | after
                /events?limit=0 | 400 | limit
                /events?agent=nobody | 400 | no agent
                /divergence | 400 | not a fork
                /divergence?from=nothing | 404 | no run
                /stream | 400 | WebSocket
                """);

        assertThat(api.get(project + "/simulations").each("id")).containsExactly(run.id());
        assertThat(run.finish().events()).isEqualTo(finished().events());
    }

    private void refuses(String base, String table) {
        table.lines().forEach(line -> {
            String[] cells = line.split(" \\| ", 3);
            String[] request = cells[0].split(" ", 2);
            var reply =
                    request.length == 1 ? api.get(base + request[0]) : api.post(base + request[0], json(request[1]));
            assertThat(reply.problem(Integer.parseInt(cells[1]))).as(cells[0]).contains(cells[2]);
        });
    }
}
