package dev.thicket.world.travel;

import dev.thicket.world.driving.Trip;

/** Fails every trip of a body that can neither drive nor walk. */
final class Immobile implements Mover {
    @Override
    public void begin(Trip trip) {}

    @Override
    public void stop() {}

    @Override
    public boolean isUnderWay() {
        return false;
    }

    @Override
    public String failure() {
        return "its body has no \"vehicle\" or \"foot\" section";
    }
}
