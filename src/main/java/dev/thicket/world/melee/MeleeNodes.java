package dev.thicket.world.melee;

import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.tree.node.NamingNode;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.world.FieldNode;
import dev.thicket.world.body.BodyNeeds;
import java.util.List;
import java.util.Objects;

/** A tree node for each kind of move, with its frame data as ports. */
final class MeleeNodes {
    static final List<NodeType> ALL = List.of(
            node("MeleeAttack", "Swings at the target, and succeeds after the recovery.", Attack.SHAPE, Attack::new),
            node("MeleeBlock", "Holds a guard.", Block.SHAPE.with(List.of(FieldNode.DURATION)), Block::new),
            node("MeleeDodge", "Dodges, and succeeds after the recovery.", Dodge.SHAPE, Dodge::new),
            node("MeleeHeal", "Uses a heal, and succeeds after the recovery.", Heal.SHAPE, Heal::new),
            node("MeleeThrow", "Throws at the target, and succeeds after the recovery.", Throw.SHAPE, Throw::new));

    /** Events call a node's move by the node's name, as they call a forest's by its action's. */
    static final List<NamingNode> NAMING =
            ALL.stream().map(type -> new NamingNode(type.id(), NameKind.ACTION)).toList();

    private MeleeNodes() {}

    private static NodeType node(String id, String help, Shape shape, MoveField.Maker maker) {
        return FieldNode.of(
                id,
                "Melee",
                help + " Fails if it cannot start, or on a stagger.",
                shape.with(List.of(MoveField.STAMINA_COST)).fields(),
                (data, setup) -> {
                    BodyNeeds.note(setup.compilation(), Physique.SECTION, data.place());
                    String name = Objects.requireNonNullElse(setup.attribute("name"), id);
                    Move move = maker.make(name, data, setup.compilation().tickRate());
                    return new MoveAction(move, data.get(MoveField.STAMINA_COST), !(move instanceof Block));
                });
    }
}
