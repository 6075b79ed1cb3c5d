package dev.thicket.engine.brain;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.compile.BehaviourFields;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles a brain document, and finds what is wrong with its states and transitions. */
public final class BrainCompiler {
    private final Compilation compilation;
    private final Findings findings;
    private final Map<String, Definition> states = new LinkedHashMap<>();

    private BrainCompiler(Compilation compilation) {
        this.compilation = compilation;
        this.findings = compilation.findings();
    }

    public static @Nullable Brain compile(Reference reference, Compilation compilation) {
        Definition brain = compilation.documents().open(reference, compilation.findings());
        return brain == null ? null : new BrainCompiler(compilation).compile(brain);
    }

    private @Nullable Brain compile(Definition brain) {
        Reference blackboard = brain.find(BrainFields.BLACKBOARD);
        if (blackboard != null) {
            compilation.declareMissing(blackboard);
        }
        for (Definition state : brain.get(BrainFields.STATES)) {
            String id = state.get(BrainFields.ID);
            if (states.putIfAbsent(id, state) != null) {
                findings.error(
                        state.place(BrainFields.ID), "Two states are called " + Names.quote(id) + ". Rename one.");
            }
        }
        if (states.isEmpty()) {
            findings.error(brain.place(BrainFields.STATES), "A brain needs at least one state.");
            return null;
        }
        // Behaviours come first, since a forest declares the entries that it computes.
        Map<String, @Nullable Behaviour> behaviours = new HashMap<>();
        states.forEach((id, state) -> behaviours.put(id, compilation.behaviour(state)));
        List<Transition> transitions = brain.get(BrainFields.TRANSITIONS).stream()
                .map(this::transition)
                .filter(Objects::nonNull)
                .toList();
        Map<String, State> compiled = new LinkedHashMap<>();
        Map<Optional<String>, List<Transition>> bySource = transitions.stream()
                .collect(Collectors.groupingBy(transition -> Optional.ofNullable(transition.from())));
        states.forEach((id, state) -> {
            // Those from any state come first.
            List<Transition> candidates = new ArrayList<>(bySource.getOrDefault(Optional.empty(), List.of()));
            candidates.addAll(bySource.getOrDefault(Optional.of(id), List.of()));
            compiled.put(id, state(state, behaviours.get(id), candidates));
        });
        Reference named = brain.find(BrainFields.INITIAL);
        String initial = named != null && exists(named)
                ? named.name()
                : states.keySet().iterator().next();
        reportUnreachable(compiled, initial);
        return new Brain(brain.place().document(), compiled, initial, compilation.layout());
    }

    private State state(Definition state, @Nullable Behaviour behaviour, List<Transition> transitions) {
        String id = state.get(BrainFields.ID);
        Expressions expressions = compilation.expressions().withEvent();
        return new State(
                id,
                behaviour,
                expressions.script(state.find(BrainFields.ON_ENTRY)),
                expressions.script(state.find(BrainFields.ON_EXIT)),
                transitions.stream().filter(transition -> transition.leaves(id)).toList(),
                state.place());
    }

    private @Nullable Transition transition(Definition transition) {
        Reference from = transition.find(BrainFields.FROM);
        Reference to = transition.get(BrainFields.TO);
        String on = transition.find(BrainFields.ON);
        Expressions expressions = on == null
                ? compilation.expressions()
                : compilation.expressions().withEvent();
        Transition compiled = new Transition(
                from == null ? null : from.name(),
                to.name(),
                on,
                expressions.value(transition.find(BrainFields.WHEN)),
                expressions.script(transition.find(BrainFields.DO)),
                transition.get(BrainFields.WAIT_FOR),
                transition.get(BrainFields.RESTART),
                transition.place());
        if (on == null && !transition.has(BrainFields.WHEN)) {
            findings.warning(
                    transition.place(),
                    "With no event and no condition, this transition fires at once. Give it \"on\" or \"when\".");
        }
        Definition source = from == null ? null : states.get(from.name());
        if (source != null && on != null && Brain.isResult(on) && !source.has(BehaviourFields.TREE)) {
            findings.warning(
                    transition.place(BrainFields.ON),
                    "This can never fire: only a state that runs a tree has a result.");
        }
        boolean leavesAState = from == null || exists(from);
        return exists(to) && leavesAState ? compiled : null;
    }

    private boolean exists(Reference state) {
        if (!states.containsKey(state.name())) {
            findings.error(
                    state.place(),
                    "There is no state called " + Names.quote(state.name()) + "."
                            + Names.suggestion(state.name(), states.keySet()));
        }
        return states.containsKey(state.name());
    }

    private void reportUnreachable(Map<String, State> compiled, String initial) {
        Set<String> reached = new HashSet<>(List.of(initial));
        Deque<String> open = new ArrayDeque<>(List.of(initial));
        while (!open.isEmpty()) {
            Objects.requireNonNull(compiled.get(open.remove())).transitions().stream()
                    .map(Transition::to)
                    .filter(reached::add)
                    .forEach(open::add);
        }
        compiled.values().stream()
                .filter(state -> !reached.contains(state.id()))
                .forEach(state -> findings.warning(
                        state.place(),
                        "The state " + Names.quote(state.id()) + " is unreachable from " + Names.quote(initial)
                                + ". Add a transition to it."));
    }
}
