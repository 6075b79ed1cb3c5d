package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Enums;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import java.util.List;

/** A chain of comparisons, which evaluates each operand once and stops at the first false pair. */
final class Comparison extends TruthTerm {
    private final Relation[] relations;
    private final Term[] operands;
    private final boolean numericPair;
    private final Dialect dialect;

    Comparison(CharSequence source, List<Relation> relations, List<Term> operands, Dialect dialect) {
        super(source);
        this.dialect = dialect;
        this.relations = relations.toArray(Relation[]::new);
        this.operands = operands.toArray(Term[]::new);
        this.numericPair = operands.size() == 2 && operands.stream().anyMatch(Term::isNumeric);
    }

    /** Reads text as a comparison with a number does, and says whether it could. In a tree a number may have a tail. */
    static boolean toNumber(String text, Agent agent, Dialect dialect, Value into) {
        Enums enums = agent.blackboard().keys().enums();
        if (text.equals("true") || text.equals("false")) {
            into.setReal(text.equals("true") ? 1 : 0);
        } else if (enums.has(text)) {
            into.setReal(enums.number(text));
        } else {
            return dialect.parse(Declared.DOUBLE, text, into);
        }
        return true;
    }

    @Override
    boolean truth(Agent agent) {
        if (numericPair) {
            return relations[0].holds(
                    operands[0].comparable(agent, dialect), operands[1].comparable(agent, dialect), dialect);
        }
        Value value = operands[0].operand(agent);
        for (int index = 0; index < relations.length; index++) {
            if (!holds(index, value, agent)) {
                return false;
            }
        }
        return true;
    }

    /** Compares the scratch value with the next operand, which replaces it there. */
    private boolean holds(int index, Value value, Agent agent) {
        Relation relation = relations[index];
        Term right = operands[index + 1];
        Kind kind = value.kind();
        double x = value.x();
        if (kind.isNumber()) {
            return relation.holds(x, right.toComparable(right.operand(agent), agent, dialect), dialect);
        }
        double y = value.y();
        String text = value.text();
        Kind other = right.operand(agent).kind();
        if (isNamed(kind) && isNamed(other)) {
            return relation.holds(compareBytewise(text, value.text()), 0);
        }
        if (kind == Kind.TEXT && other.isNumber()) {
            Value converted = new Value();
            if (toNumber(text, agent, dialect, converted)) {
                return relation.holds(converted.number(), value.number(), dialect);
            }
        }
        if (kind == Kind.POSITION && other == kind && (relation == Relation.EQUAL || relation == Relation.UNEQUAL)) {
            return relation.holds(Math.abs(x - value.x()) + Math.abs(y - value.y()), 0);
        }
        throw error("cannot compare " + kind.inWords() + " with " + other.inWords() + " in that way");
    }

    private static boolean isNamed(Kind kind) {
        return kind == Kind.TEXT || kind == Kind.OBJECT;
    }

    /** UTF-8's order is that of code points, which differs from Java's order of UTF-16 units. */
    private static int compareBytewise(String a, String b) {
        for (int index = 0; index < Math.min(a.length(), b.length()); index++) {
            if (a.charAt(index) != b.charAt(index)) {
                return Integer.compare(a.codePointAt(index), b.codePointAt(index));
            }
        }
        return Integer.compare(a.length(), b.length());
    }
}
