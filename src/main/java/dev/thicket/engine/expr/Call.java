package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import java.util.List;

/** A call of a function that gives a number. */
final class Call extends RealTerm {
    private final Builtin builtin;
    private final Term[] arguments;

    Call(CharSequence source, Builtin builtin, List<Term> arguments) {
        super(source);
        this.builtin = builtin;
        this.arguments = arguments.toArray(Term[]::new);
    }

    @Override
    double number(Agent agent) {
        return switch (builtin) {
            case MIN, MAX -> extreme(agent);
            case ABS -> Math.abs(at(0, agent));
            case FLOOR -> Math.floor(at(0, agent));
            case SQRT -> Math.sqrt(at(0, agent));
            case POW -> StrictMath.pow(at(0, agent), at(1, agent));
            case CLAMP -> Math.min(Math.max(at(0, agent), at(1, agent)), at(2, agent));
            case LERP -> lerp(at(0, agent), at(1, agent), at(2, agent));
            case RAMP -> ramp(at(0, agent), at(1, agent), at(2, agent));
            case SMOOTH -> ease(ramp(at(0, agent), at(1, agent), at(2, agent)));
            case LOGISTIC -> 1 / (1 + StrictMath.exp(-(at(0, agent) - at(1, agent)) * at(2, agent)));
            case BELL -> bell(at(0, agent) - at(1, agent), at(2, agent));
            case RANDOM -> arguments.length == 0 ? agent.draw() : lerp(at(0, agent), at(1, agent), agent.draw());
            case TIME -> agent.seconds(agent.now());
            case SINCE -> since(agent);
            case DISTANCE -> distance(agent);
            case X -> Locate.required(arguments[0], agent).x();
            case Y -> Locate.required(arguments[0], agent).y();
            case COUNT -> count(agent);
            case POSITION -> throw new IllegalStateException("position gives no number");
        };
    }

    private double at(int index, Agent agent) {
        return arguments[index].number(agent);
    }

    private double extreme(Agent agent) {
        double best = at(0, agent);
        for (int index = 1; index < arguments.length; index++) {
            double next = at(index, agent);
            best = builtin == Builtin.MIN ? Math.min(best, next) : Math.max(best, next);
        }
        return best;
    }

    private static double lerp(double a, double b, double t) {
        return a + (b - a) * t;
    }

    private static double ramp(double x, double from, double to) {
        if (from == to) {
            return x >= to ? 1 : 0;
        }
        return Math.min(1, Math.max(0, (x - from) / (to - from)));
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }

    private static double bell(double offset, double width) {
        return offset == 0 ? 1 : StrictMath.pow(0.5, offset * offset / (width * width));
    }

    private double since(Agent agent) {
        Value name = arguments[0].operand(agent);
        if (name.kind() != Kind.TEXT) {
            throw arguments[0].unsuitable(name, "an event's name in single quotes");
        }
        long last = agent.mailbox().lastArrival(name.text());
        return last < 0 ? Double.POSITIVE_INFINITY : agent.seconds(agent.now() - last);
    }

    private double distance(Agent agent) {
        Value place = agent.scratch();
        boolean found = Locate.find(arguments[0], agent);
        double x = place.x();
        double y = place.y();
        if (!Locate.find(arguments[1], agent) || !found) {
            return Double.POSITIVE_INFINITY;
        }
        double across = x - place.x();
        double up = y - place.y();
        return Math.sqrt(across * across + up * up);
    }

    private double count(Agent agent) {
        Value list = arguments[0].operand(agent);
        if (list.kind() != Kind.POSITIONS) {
            throw arguments[0].unsuitable(list, "a list of positions");
        }
        return list.positions().size();
    }
}
