package dev.thicket.benchmark;

import java.util.SplittableRandom;

/** The game's object that both runtimes' leaves read and change. What it senses changes on every tick. */
final class Creature {
    private static final int READINGS = 1 << 12;
    private static final double[] NOISE =
            new SplittableRandom(1).doubles(READINGS, 0, 100).toArray();

    double health;
    double distance;
    double ammunition;
    long effort;
    private int cursor;

    Creature(int seed) {
        cursor = seed * 61;
    }

    void sense() {
        health = NOISE[cursor++ & (READINGS - 1)];
        distance = NOISE[cursor++ & (READINGS - 1)];
        ammunition = NOISE[cursor++ & (READINGS - 1)];
    }

    boolean step() {
        effort += (long) distance;
        return distance >= 0;
    }

    boolean aim() {
        effort ^= (long) health;
        return health >= 0;
    }

    boolean shoot() {
        effort = effort * 3 + (long) ammunition;
        return ammunition >= 0;
    }
}
