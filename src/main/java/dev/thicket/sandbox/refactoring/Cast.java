package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Data;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scenario's agents. Any other document has none. */
final class Cast {
    private static final String AGENTS = "agents";

    private final Data document;
    private final Set<String> names = new HashSet<>();

    Cast(Data document) {
        this.document = document;
        items(AGENTS).forEach(agent -> names.add(text(agent.member("name"))));
    }

    /** The agent's or the group's name, given either that or a member's, such as {@code guard-3}. */
    String entryOf(String name) {
        String group = name.replaceFirst("-\\d+$", "");
        return !names.contains(name) && names.contains(group) ? group : name;
    }

    /** The agent that the value at a pointer is about, as part of its entry or of a command to it; or else nothing. */
    String agentAt(String pointer) {
        String[] steps = pointer.split("/", 4);
        List<Data> list = names.isEmpty() || steps.length < 4 ? List.of() : items(steps[1]);
        return list.isEmpty()
                ? ""
                : entryOf(
                        text(list.get(Integer.parseInt(steps[2])).member(steps[1].equals(AGENTS) ? "name" : "agent")));
    }

    private List<Data> items(String field) {
        Data member = document.member(field);
        List<Data> items = member == null ? null : member.items();
        return items == null ? List.of() : items;
    }

    private static String text(@Nullable Data data) {
        return data != null && data.value() instanceof String text ? text : "";
    }
}
