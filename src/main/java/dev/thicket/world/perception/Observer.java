package dev.thicket.world.perception;

import dev.thicket.engine.faction.Relation;
import dev.thicket.world.Body;
import dev.thicket.world.World;
import dev.thicket.world.spatial.Geometry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One body's senses, and the few others that it keeps track of. */
public final class Observer {
    /** A newcomer takes the place of a like contact only from this share of its distance, so the two do not swap. */
    private static final double MUCH_NEARER = 0.5;

    private static final int CONTACTS_PER_CHECK = 8;
    private static final int BYTES_OF_A_CONTACT = 64;

    private final Body body;
    private final World world;
    private final Senses senses;
    private final Noises noises;
    /** The first {@code count} are in use. */
    private final Contact[] contacts;

    private int count;
    /** The target's contact is asked for many times a tick, so it is tried first. */
    private Contact lastFound;

    Observer(Body body, Senses senses, Noises noises) {
        this.body = body;
        this.world = body.world();
        this.senses = senses;
        this.noises = noises;
        contacts = new Contact[Math.min(senses.attention(), world.bodies().length)];
        Arrays.setAll(contacts, unused -> new Contact(world));
        lastFound = contacts[0];
    }

    public @Nullable Contact contact(@Nullable Body other) {
        if (other == null) {
            return null;
        }
        if (lastFound.index == other.index()) {
            return lastFound;
        }
        Contact found = search(other.index());
        if (found != null) {
            lastFound = found;
        }
        return found;
    }

    private @Nullable Contact search(int index) {
        for (int i = 0; i < count; i++) {
            if (contacts[i].index == index) {
                return contacts[i];
            }
        }
        return null;
    }

    /** The nearest body in sight that it regards so, or failing that the nearest that it has heard or remembers. */
    public @Nullable Contact nearest(Relation relation) {
        Contact nearest = null;
        for (int i = 0; i < count; i++) {
            Contact contact = contacts[i];
            if (contact.relation == relation
                    && (nearest == null
                            || (contact.inSight == nearest.inSight
                                    ? distanceTo(contact) < distanceTo(nearest)
                                    : contact.inSight))) {
                nearest = contact;
            }
        }
        return nearest;
    }

    public int countInSight(Relation relation) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            found += contacts[i].inSight && contacts[i].relation == relation ? 1 : 0;
        }
        return found;
    }

    public double distanceTo(Contact contact) {
        return Geometry.length(contact.x() - body.x(), contact.y() - body.y());
    }

    /** Learns where another body is without seeing it, as from an order. */
    public Contact tell(Body other) {
        Contact contact = contact(other);
        if (contact == null) {
            contact = admit(other, count < contacts.length ? -1 : Math.max(0, dullest()));
        }
        contact.sense(world.tick());
        return contact;
    }

    /** The work of every tick: only the target is watched without a break. */
    void watch() {
        Contact target = contact(body.target());
        if (target != null) {
            look(target);
        }
    }

    /** Looks at all that it knows of, forgets what is gone, and notices what is new. */
    void scan(int[] near) {
        for (int i = count - 1; i >= 0; i--) {
            Contact contact = contacts[i];
            review(contact);
            if (!contact.body().present() || world.tick() - contact.sensedAt > senses.memory()) {
                drop(i);
            }
        }
        int found = world.grid().within(body.x(), body.y(), Math.max(senses.range(), senses.hearing()), near);
        world.effort().spend(found * (1L + contacts.length / CONTACTS_PER_CHECK));
        int dullest = dullest();
        for (int i = 0; i < found; i++) {
            Body other = world.bodies()[near[i]];
            boolean isFull = count == contacts.length;
            if (near[i] != body.index()
                    && (!isFull || (dullest >= 0 && outranks(other, contacts[dullest])))
                    && search(near[i]) == null
                    && notice(other, isFull ? dullest : -1)) {
                dullest = dullest();
            }
        }
    }

    long bytes() {
        return (long) BYTES_OF_A_CONTACT * contacts.length;
    }

    void forgetAll() {
        while (count > 0) {
            drop(count - 1);
        }
    }

    private void review(Contact contact) {
        Relation relation = contact.body().present() ? body.relationTo(contact.body()) : contact.relation;
        if (relation != contact.relation) {
            contact.relation = relation;
            Reports.relationChanged(body, contact);
        }
        look(contact);
        if (!contact.inSight && contact.body().present() && hears(contact.body())) {
            contact.sense(world.tick());
        }
    }

    private boolean notice(Body other, int replaced) {
        boolean seen = sees(other);
        if (!seen && !(hears(other) && (replaced < 0 || outranksUnseen(other, contacts[replaced])))) {
            return false;
        }
        Contact contact = admit(other, replaced);
        contact.sense(world.tick());
        if (seen) {
            setSight(contact, true);
        } else {
            Reports.heard(body, contact, noises.hasJustFired(other));
        }
        return true;
    }

    private void look(Contact contact) {
        boolean seen = contact.body().present() && sees(contact.body());
        if (seen) {
            contact.sense(world.tick());
        }
        setSight(contact, seen);
    }

    private void setSight(Contact contact, boolean seen) {
        if (contact.inSight != seen) {
            contact.inSight = seen;
            contact.sightChangedAt = world.tick();
            Reports.sightChanged(body, contact);
        }
    }

    private boolean sees(Body other) {
        double x = other.x() - body.x();
        double y = other.y() - body.y();
        double squared = Geometry.squared(x, y);
        return squared <= senses.range() * senses.range()
                && (isTarget(other.index())
                        || x * body.headingX() + y * body.headingY() >= senses.widest() * Math.sqrt(squared))
                && !world.arena().obstacles().blocks(body.x(), body.y(), other.x(), other.y())
                && (world.bodies().length == 2
                        || !world.grid().blocks(body.x(), body.y(), other.x(), other.y(), body.index(), other.index()));
    }

    private boolean hears(Body other) {
        return body.distanceTo(other) < senses.hearing() * noises.loudness(other);
    }

    private boolean isTarget(int other) {
        Body target = body.target();
        return target != null && target.index() == other;
    }

    private Contact admit(Body other, int replaced) {
        if (replaced >= 0) {
            drop(replaced);
        }
        Contact contact = contacts[count++];
        contact.begin(other, body.relationTo(other));
        return contact;
    }

    private void drop(int index) {
        Contact contact = contacts[index];
        setSight(contact, false);
        if (isTarget(contact.index)) {
            body.setTarget(null);
        }
        contacts[index] = contacts[--count];
        contacts[count] = contact;
        contact.index = Contact.UNUSED;
    }

    /** The contact that it would miss least; -1 if its target is all that it has. */
    private int dullest() {
        int dullest = -1;
        for (int i = 0; i < count; i++) {
            if (!isTarget(contacts[i].index)
                    && (dullest < 0
                            || (rank(contacts[i]) == rank(contacts[dullest])
                                    ? distanceTo(contacts[i]) > distanceTo(contacts[dullest])
                                    : rank(contacts[i]) < rank(contacts[dullest])))) {
                dullest = i;
            }
        }
        return dullest;
    }

    /** Whether another body would matter more than a contact, if it turned out to be in sight. */
    private boolean outranks(Body other, Contact contact) {
        int rank = rank(body.hostileTo(other), true);
        return rank == rank(contact)
                ? body.distanceTo(other) < MUCH_NEARER * distanceTo(contact)
                : rank > rank(contact);
    }

    private boolean outranksUnseen(Body other, Contact contact) {
        return rank(body.hostileTo(other), false) > rank(contact);
    }

    /** A moment behind something costs a contact nothing, or a crowd would swap its contacts without end. */
    private int rank(Contact contact) {
        return rank(
                contact.relation == Relation.HOSTILE, contact.inSight || contact.ticksUnchanged() < world.tickRate());
    }

    private static int rank(boolean hostile, boolean inSight) {
        return (hostile ? 2 : 0) + (inSight ? 1 : 0);
    }

    void copyFrom(Observer other) {
        for (Contact contact : contacts) {
            contact.index = Contact.UNUSED;
        }
        count = 0;
        for (int i = 0; i < other.count && count < contacts.length; i++) {
            Body counterpart = world.counterpart(other.contacts[i].body());
            if (counterpart != null) {
                contacts[count++].copyFrom(other.contacts[i], counterpart);
            }
        }
    }
}
