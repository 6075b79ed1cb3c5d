package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.trace.Witness;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A compiled condition, weight or script. It is immutable. A value that does not suit its use fails the run here. */
public final class Expression {
    /** Terms are far cheaper than nodes, so this many count as one visit of the work budget. */
    private static final int TERMS_PER_VISIT = 16;

    private final Source source;
    private final boolean strict;
    private final Term quiet;
    private final Term noting;
    private final int visits;
    private final boolean assigns;
    private final boolean draws;
    private final List<String> extensions;

    private Expression(Source source, Scope scope, Dialect dialect, Limits limits) {
        Syntax syntax = Parser.parse(source.text(), dialect, limits.nesting());
        Linker linker = new Linker(source.text(), scope, dialect, false);
        this.source = source;
        this.strict = dialect == Dialect.TREE;
        this.quiet = linker.linkWhole(syntax);
        this.noting = new Linker(source.text(), scope, dialect, true).linkWhole(syntax);
        this.visits = linker.terms() / TERMS_PER_VISIT;
        this.assigns = linker.assigns();
        this.draws = linker.draws();
        this.extensions = linker.extensions();
    }

    /** Throws {@link BadExpression} if it does not parse, or names what the scope lacks. */
    public static Expression compile(Source source, Scope scope, Dialect dialect, Limits limits) {
        return new Expression(source, scope, dialect, limits);
    }

    /** Compiles, or reports why it cannot and gives null. */
    public static @Nullable Expression check(
            Source source, Scope scope, Dialect dialect, Limits limits, Findings findings) {
        try {
            return compile(source, scope, dialect, limits);
        } catch (BadExpression e) {
            findings.error(source.place(), Objects.requireNonNull(e.getMessage()));
            return null;
        }
    }

    /** Its truth, which is strict in a tree. While the agent is explaining, {@link Agent#evidence} then says why. */
    public boolean test(Agent agent) {
        try {
            Witness witness = agent.witness();
            if (witness == null && quiet instanceof Threshold threshold) {
                return threshold.truth(agent);
            }
            Term term = enter(agent, witness);
            boolean holds = strict ? term.strictTruth(agent) : term.truth(agent);
            if (witness != null) {
                witness.close(String.valueOf(holds));
            }
            return holds;
        } catch (EvaluationError e) {
            throw failure(agent, e);
        }
    }

    public double number(Agent agent) {
        try {
            Witness witness = agent.witness();
            double number = enter(agent, witness).number(agent);
            if (witness != null) {
                witness.close(Numbers.brief(number));
            }
            return number;
        } catch (EvaluationError e) {
            throw failure(agent, e);
        }
    }

    /** Runs it for its effects. The result is the agent's scratch, and may be no value. */
    public Value run(Agent agent) {
        try {
            return enter(agent, null).evaluate(agent);
        } catch (EvaluationError e) {
            throw failure(agent, e);
        }
    }

    private Term enter(Agent agent, @Nullable Witness witness) {
        if (visits > 0) {
            agent.spend(visits, source.place());
        }
        if (witness == null) {
            return quiet;
        }
        witness.open(source.text().strip());
        return noting;
    }

    private RunFailure failure(Agent agent, EvaluationError error) {
        return new RunFailure(agent, source.place(), Objects.requireNonNull(error.getMessage()));
    }

    public Source source() {
        return source;
    }

    public boolean assigns() {
        return assigns;
    }

    /** Whether evaluating it leaves the agent as it was: it neither assigns nor draws. */
    public boolean isPure() {
        return !assigns && !draws;
    }

    /** Whether it is just a number or a text written out. */
    public boolean isLiteral() {
        return quiet instanceof Literal;
    }

    /** Whether it always gives 1 or 0, as a comparison does. */
    public boolean isTruth() {
        return quiet instanceof TruthTerm;
    }

    /** What it uses that BehaviorTree.CPP lacks, in words such as "the function min". */
    public List<String> extensions() {
        return extensions;
    }
}
