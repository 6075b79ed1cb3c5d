package example;

import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.math.Vector2;

/** The game's own object. It knows nothing of Thicket. */
final class Boss {
    static final float STEP = 1 / 60f;

    final Vector2 position = new Vector2(16, 0);
    final Vector2 hero = new Vector2();
    float health = 1;
    boolean guarding;
    Animation<String> animation = new Animation<>(1, "idle");
    float animationTime;

    float distance() {
        return position.dst(hero);
    }

    void walk(float metresASecond) {
        position.lerp(hero, Math.min(1, metresASecond * STEP / distance()));
    }

    void play(Animation<String> next) {
        animation = next;
        animationTime = 0;
    }
}
