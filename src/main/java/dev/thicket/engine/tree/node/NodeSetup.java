package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Refusal;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Pitfalls;
import dev.thicket.engine.expr.Scope;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.NodeDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a node type's factory works with: the node's ports, children and memory, and a way to report its mistakes. */
public final class NodeSetup {
    private final Loading loading;
    private final NodeType type;
    private final NodeDefinition definition;
    private final Site site;
    private final TreeScope scope;
    private final int index;
    private final int mark;
    private final List<Node> children = new ArrayList<>(0);
    private int regions;

    /**
     * Made by the loader.
     *
     * @param index the node's place in the whole tree, with its subtrees expanded
     * @param firstMark where that tree's marks start in memory
     */
    public NodeSetup(
            Loading loading,
            NodeType type,
            NodeDefinition definition,
            NodeId id,
            TreeScope scope,
            int index,
            int firstMark) {
        this.loading = loading;
        this.type = type;
        this.definition = definition;
        this.site = new Site(id, definition.spot());
        this.scope = scope;
        this.index = index;
        this.mark = firstMark + index;
    }

    public Binding port(Port port) {
        String written = definition.attributes().getOrDefault(port.name(), port.byDefault());
        String key = written == null ? null : Attributes.key(port.name(), written, format());
        boolean owned = key != null && scope.owns(key);
        return new Binding(port, site, format(), written, key == null ? null : variable(key), owned);
    }

    /** A word of each agent's memory for this node alone. It keeps its value through halts and restarts. */
    public Word word() {
        return new Word(words(1));
    }

    /** The offset of the first of several words. */
    public int words(int count) {
        return compilation().layout().words(nextRegion(), count);
    }

    /** The offset of a reference in each agent's memory, for something immutable. */
    public int ref() {
        return compilation().layout().refs(nextRegion(), 1);
    }

    private String nextRegion() {
        return loading.signature() + "/" + index + "/" + regions++;
    }

    public Timer timer(Consumer<Agent> onExpiry) {
        return alarms().add(index, word(), word(), onExpiry);
    }

    public Alarms alarms() {
        return loading.alarms();
    }

    public Variable variable(String key) {
        return scope.variable(key, compilation().keys());
    }

    /** Compiles a script that stands in an attribute. Null once an error has been reported. */
    public @Nullable Expression expression(String attribute, String text) {
        Source source = new Source(text, place(attribute));
        Expression expression = expression(source, scope);
        if (expression != null
                && !expression.extensions().isEmpty()
                && loading.warnedOfExtensions().add(source.place().document())) {
            compilation()
                    .findings()
                    .warning(
                            source.place(),
                            Refusal.OF_A_SCRIPT + ": only Thicket has "
                                    + expression.extensions().get(0) + ".");
        }
        if (expression != null) {
            Pitfalls.in(text).forEach(words -> warning(attribute, words));
        }
        return expression;
    }

    /** Compiles a script that the library would never see. Null once an error has been reported. */
    public @Nullable Expression expression(Source source, TreeScope names) {
        return Expression.check(
                source,
                Scope.open(
                        key -> names.variable(key, compilation().keys()),
                        compilation().keys().enums()),
                Dialect.TREE,
                compilation().host().limits(),
                compilation().findings());
    }

    /** Refuses the tree. The words follow the node's label. */
    public void error(String attribute, String words) {
        compilation().findings().error(place(attribute), definition.label() + " " + words);
    }

    public void warning(String attribute, String words) {
        compilation().findings().warning(place(attribute), definition.label() + " " + words);
    }

    /** Where an attribute is written, or else where the node is. */
    public Place place(String attribute) {
        return attribute(attribute) == null ? site.spot().place() : site.spot().attribute(attribute);
    }

    public @Nullable String attribute(String name) {
        return definition.attributes().get(name);
    }

    public NodeDefinition definition() {
        return definition;
    }

    public NodeType type() {
        return type;
    }

    public int format() {
        return loading.format();
    }

    public Compilation compilation() {
        return loading.compilation();
    }

    public TreeScope scope() {
        return scope;
    }

    public Site site() {
        return site;
    }

    /** The loader adds to these before it calls the factory. */
    public List<Node> children() {
        return children;
    }

    /** A blackboard for what this node calls, apart from every other in its tree. */
    TreeScope innerScope(int format) {
        return scope.inner(index, format);
    }

    int mark() {
        return mark;
    }
}
