package dev.thicket.engine.expr;

import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Syntax.Form;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Turns syntax into terms, resolving names to slots. With {@code noting}, the terms also report to a witness. */
final class Linker {
    private final String text;
    private final Scope scope;
    private final Dialect dialect;
    private final boolean noting;
    private final Set<String> extensions = new LinkedHashSet<>();
    private Set<String> noted = new HashSet<>();
    private int terms;
    private boolean assigns;
    private boolean draws;

    Linker(String text, Scope scope, Dialect dialect, boolean noting) {
        this.text = text;
        this.scope = scope;
        this.dialect = dialect;
        this.noting = noting;
    }

    Term linkWhole(Syntax syntax) {
        if (!noting || !isConjunction(syntax)) {
            return link(syntax);
        }
        List<Clauses.Clause> clauses = new ArrayList<>();
        addClauses(syntax, clauses);
        return new Clauses(text, clauses, dialect);
    }

    int terms() {
        return terms;
    }

    boolean assigns() {
        return assigns;
    }

    boolean draws() {
        return draws;
    }

    List<String> extensions() {
        return List.copyOf(extensions);
    }

    private static boolean isConjunction(Syntax syntax) {
        return syntax.form() == Form.BINARY && syntax.token().is("&&");
    }

    private void addClauses(Syntax syntax, List<Clauses.Clause> clauses) {
        if (isConjunction(syntax)) {
            addClauses(syntax.part(0), clauses);
            addClauses(syntax.part(1), clauses);
        } else {
            noted = new HashSet<>();
            clauses.add(new Clauses.Clause(link(syntax), noted));
        }
    }

    private Term link(Syntax syntax) {
        terms++;
        CharSequence source = CharBuffer.wrap(text, syntax.start(), syntax.end());
        return switch (syntax.form()) {
            case LITERAL -> new Literal(source, literal(syntax.token()));
            case NAME ->
                scope.enums().has(syntax.token().text())
                        ? new Literal(source, enumValue(syntax.token()))
                        : note(name(syntax.token()));
            case CALL -> note(call(source, syntax));
            case UNARY ->
                syntax.token().is("!")
                        ? new Not(source, link(syntax.part(0)))
                        : new Unary(source, syntax.token().is("-"), link(syntax.part(0)));
            case BINARY -> binary(source, syntax.token().text(), link(syntax.part(0)), link(syntax.part(1)));
            case COMPARISON -> comparison(source, syntax);
            case CHOICE ->
                new Choice(source, link(syntax.part(0)), link(syntax.part(1)), link(syntax.part(2)), dialect);
            case ASSIGNMENT -> assignment(source, syntax);
            case SCRIPT -> new Statements(source, linkParts(syntax));
        };
    }

    private List<Term> linkParts(Syntax syntax) {
        List<Term> parts = new ArrayList<>();
        for (Syntax part : syntax.parts()) {
            parts.add(link(part));
        }
        return parts;
    }

    private Term note(Term term) {
        if (!noting) {
            return term;
        }
        noted.add(term.source());
        return new Noted(term);
    }

    private Value literal(Token token) {
        Value value = new Value();
        switch (token.sort()) {
            case TEXT -> value.setText(token.text());
            case REAL -> value.setReal(Double.parseDouble(token.text()));
            case INTEGER -> integer(token, value);
            default -> value.setReal(token.text().equals("true") ? 1 : 0);
        }
        return value;
    }

    private void integer(Token token, Value value) {
        boolean hex = token.text().startsWith("0x") || token.text().startsWith("0X");
        if (dialect == Dialect.PLAIN) {
            value.setReal(Double.parseDouble(hex ? token.text() + "p0" : token.text()));
            return;
        }
        try {
            value.setInteger(hex ? Long.parseLong(token.text().substring(2), 16) : Long.parseLong(token.text()));
        } catch (NumberFormatException e) {
            throw new BadExpression(
                    text,
                    token.start(),
                    "An integer does not fit in 64 bits",
                    " BehaviorTree.CPP takes it as 0. Write it as a real.");
        }
    }

    private Value enumValue(Token token) {
        Value value = new Value();
        value.setReal(scope.enums().number(token.text()));
        return value;
    }

    private Term name(Token token) {
        if (scope.readsEvent() && token.text().startsWith(EventField.PREFIX)) {
            return new EventField(token.text());
        }
        return new Read(variable(token), dialect);
    }

    private Variable variable(Token token) {
        String name = token.text();
        Variable variable = scope.resolve(name);
        if (variable == null) {
            throw new BadExpression(text, token.start(), "Unknown key " + Names.quote(name), mendForUnknown(name));
        }
        if (name.contains(".")) {
            extensions.add("the dotted name " + name);
        }
        return variable;
    }

    private String mendForUnknown(String name) {
        if (name.startsWith(EventField.PREFIX)) {
            return " An event's data can only be read, and only by reactions, transitions and a state's scripts.";
        }
        String nearest = Names.nearest(name, scope.names());
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "and" -> " Write && for \"and\".";
            case "or" -> " Write || for \"or\".";
            case "not" -> " Write ! for \"not\".";
            case "true", "false" -> " Write it in lower case.";
            default ->
                nearest == null ? " Declare it in the blackboard." : " Did you mean " + Names.quote(nearest) + "?";
        };
    }

    private Term call(CharSequence source, Syntax syntax) {
        String name = syntax.token().text();
        Builtin builtin = Builtin.named(name);
        if (builtin == null) {
            List<String> known = Stream.of(Builtin.values()).map(Names::of).toList();
            throw new BadExpression(
                    text, syntax.start(), "Unknown function " + Names.quote(name), Names.suggestion(name, known));
        }
        if (!builtin.takes(syntax.parts().size())) {
            throw new BadExpression(
                    text, syntax.start(), "The wrong number of values is given", " Write " + builtin.usage() + ".");
        }
        extensions.add("the function " + name);
        draws |= builtin == Builtin.RANDOM;
        return builtin == Builtin.POSITION
                ? new Locate(source, linkParts(syntax))
                : new Call(source, builtin, linkParts(syntax));
    }

    private Term binary(CharSequence source, String operator, Term left, Term right) {
        if (operator.equals("&&") || operator.equals("||")) {
            return new Logic(source, operator.equals("&&"), dialect, left, right);
        }
        if (operator.equals("..") || (operator.equals("+") && !left.isNumeric() && !right.isNumeric())) {
            return new Join(source, operator.equals("+"), left, right);
        }
        return new Arithmetic(source, operator.charAt(0), left, right);
    }

    private Term comparison(CharSequence source, Syntax syntax) {
        List<Relation> relations =
                syntax.tokens().stream().map(token -> Relation.of(token.text())).toList();
        List<Term> operands = linkParts(syntax);
        if (operands.size() == 2
                && operands.get(0) instanceof Read key
                && operands.get(1) instanceof Literal bound
                && bound.isNumeric()) {
            return new Threshold(source, key, relations.get(0), bound.value().number(), dialect);
        }
        return new Comparison(source, relations, operands, dialect);
    }

    private Term assignment(CharSequence source, Syntax syntax) {
        Syntax left = syntax.part(0);
        if (left.form() != Form.NAME && dialect == Dialect.PLAIN) {
            throw new BadExpression(text, left.start(), "Only a key can be assigned to", " To compare, write ==.");
        }
        if (dialect == Dialect.PLAIN && scope.enums().has(left.token().text())) {
            throw new BadExpression(
                    text, left.start(), "The value of an enum cannot be assigned to", " To compare, write ==.");
        }
        assigns = true;
        Variable target = left.form() == Form.NAME ? variable(left.token()) : null;
        return new Assignment(source, target, syntax.token().text(), dialect, link(syntax.part(1)));
    }
}
