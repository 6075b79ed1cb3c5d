package example;

import com.badlogic.gdx.graphics.g2d.Animation;
import dev.thicket.runtime.ActionData;
import dev.thicket.runtime.GameAction;
import dev.thicket.runtime.Mind;
import dev.thicket.runtime.Result;
import java.util.stream.Stream;

/** What this game does for each of the forest's actions. The fields that the designer wrote arrive as plain data. */
final class Move implements GameAction<Boss> {
    private final Animation<String> animation = new Animation<>(0.3f, "windUp", "strike", "recover");
    private final double range;
    private final boolean animated;
    private final boolean guards;
    private final boolean walks;

    Move(ActionData action) {
        range = action.fields().get("range") instanceof Number metres ? metres.doubleValue() : Double.MAX_VALUE;
        animated = Stream.of("attack", "throw", "dodge").anyMatch(action.fields()::containsKey);
        guards = action.fields().containsKey("block");
        walks = "walk".equals(action.fields().get("move"));
    }

    @Override
    public boolean attempt(Mind<Boss> mind) {
        return mind.body().distance() <= range;
    }

    @Override
    public void approach(Mind<Boss> mind) {
        mind.body().walk(6);
    }

    @Override
    public void start(Mind<Boss> mind) {
        mind.body().play(animation);
        mind.body().guarding = guards;
    }

    @Override
    public Result tick(Mind<Boss> mind) {
        Boss boss = mind.body();
        boss.animationTime += Boss.STEP;
        if (walks) {
            boss.walk(3);
        }
        // The real animation, not the designer's frame data, says when the action lets go and when it is over.
        if (animated && boss.animation.getKeyFrame(boss.animationTime).equals("recover")) {
            mind.unlocked();
        }
        return animated && boss.animation.isAnimationFinished(boss.animationTime) ? Result.SUCCESS : Result.RUNNING;
    }

    @Override
    public void halt(Mind<Boss> mind) {
        mind.body().guarding = false;
    }

    @Override
    public boolean endsItself() {
        return animated;
    }
}
