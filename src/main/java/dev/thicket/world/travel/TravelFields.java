package dev.thicket.world.travel;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Expression;
import dev.thicket.world.Body;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields with which a forest's action goes somewhere, follows someone or patrols. */
final class TravelFields implements ActionField {
    private static final String GROUP = "Navigation";

    private static final Field<Source> GO_TO = field(
            "goTo", Types.expressionFor(NameKind.AGENT), "A position or an agent to go to. It completes on arriving.");
    private static final Field<Double> SCATTER = field(
            "scatter", Types.number(0, 100_000), "Goes to a random reachable point within this many metres of goTo.");
    private static final Field<Source> FOLLOW =
            field("follow", Types.expressionFor(NameKind.AGENT), "An agent to keep behind.");
    private static final Field<Double> GAP = Field.withDefault(
                    "gap", Types.number(0, 10_000), Journey.USUAL_GAP, "How far behind it follows, in metres.")
            .in(GROUP);
    private static final Field<String> PATROL =
            field("patrol", Types.mention(NameKind.ROUTE), "A route of the arena to lap.");
    private static final Field<Double> SPEED = field(
            "speed", Types.number(0.1, 200), "The most metres a second for goTo or patrol; without it, flat out.");

    private static <T> Field<T> field(String name, Type<T> type, String help) {
        return Field.optional(name, type, help).in(GROUP);
    }

    @Override
    public List<Field<?>> fields() {
        return List.of(GO_TO, SCATTER, FOLLOW, GAP, PATROL, SPEED);
    }

    @Override
    public @Nullable Action compile(String name, Definition action, Compilation compilation) {
        if (Stream.of(GO_TO, FOLLOW, PATROL).filter(action::has).count() > 1) {
            compilation
                    .findings()
                    .error(action.place(), "A body has one journey. Keep one of \"goTo\", \"follow\" and \"patrol\".");
        }
        warnIfIdle(action, SCATTER, action.has(GO_TO), "\"goTo\"", compilation);
        warnIfIdle(action, GAP, action.has(FOLLOW), "\"follow\"", compilation);
        warnIfIdle(action, SPEED, action.has(GO_TO) || action.has(PATROL), "\"goTo\" or \"patrol\"", compilation);
        double speed = Objects.requireNonNullElse(action.find(SPEED), Double.POSITIVE_INFINITY);
        Expression goal = compilation.expressions().value(action.find(GO_TO));
        Expression leader = compilation.expressions().value(action.find(FOLLOW));
        double gap = action.get(GAP);
        String route = action.find(PATROL);
        if (goal != null) {
            return new Going(goal, Objects.requireNonNullElse(action.find(SCATTER), 0.0), speed);
        }
        if (leader != null) {
            return new Following(agent -> named(leader, agent), agent -> gap);
        }
        return route == null
                ? null
                : new Patrolling(
                        agent -> route, agent -> speed, compilation.layout().words("patrol/" + route, 1));
    }

    private static @Nullable Body named(Expression expression, Agent agent) {
        Value value = expression.run(agent);
        return value.kind() == Kind.OBJECT || value.kind() == Kind.TEXT
                ? Body.of(agent).world().body(value.text())
                : null;
    }

    private static void warnIfIdle(
            Definition action, Field<?> field, boolean used, String needs, Compilation compilation) {
        if (action.has(field) && !used) {
            compilation.findings().warning(action.place(field), "This does nothing without " + needs + ".");
        }
    }
}
