package example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import dev.thicket.runtime.Design;
import dev.thicket.runtime.Game;
import dev.thicket.runtime.Mind;
import java.io.IOException;
import java.nio.file.Path;

/** The sample boss in a headless libGDX game, against a hero who stands still, wears it down and heals once. */
public final class BossFight extends ApplicationAdapter {
    private static final int HERO_HEALS = 300;
    private static final int GAME_IS_RELOADED = 600;
    private static final int LAST_FRAME = 1_200;

    private final Design<Boss> design;
    private final Boss boss = new Boss();
    private Mind<Boss> mind;
    private int frame;

    private BossFight(Design<Boss> design) {
        this.design = design;
        this.mind = spawn();
    }

    public static void main(String[] arguments) throws IOException {
        Design<Boss> design = new Game<Boss>()
                .numberSensor("target.distance", Boss::distance)
                .numberSensor("self.healthFraction", boss -> boss.health)
                .positionSensor("self.position", boss -> boss.position.x, boss -> boss.position.y)
                .positionSensor("target.position", boss -> boss.hero.x, boss -> boss.hero.y)
                .textSensor("self.stance", boss -> boss.guarding ? "blocking" : "idle")
                // This game has none of these, so it gives each a fixed value.
                .key("self.staggered", false)
                .key("target.exists", true)
                .key("target.ahead", 1)
                .key("target.stance", "idle")
                .key("target.heals", 1)
                .key("target.healthFraction", 1)
                .actions(Move::new)
                .load(Path.of(arguments[0]))
                .brain("boss", "boss");

        var configuration = new HeadlessApplicationConfiguration();
        configuration.updatesPerSecond = 0;
        new HeadlessApplication(new BossFight(design), configuration);
    }

    @Override
    public void render() {
        boss.health = 1 - 0.9f * frame / LAST_FRAME;
        if (frame == HERO_HEALS) {
            Gdx.app.log("hero", "heals");
            mind.raise("target.heal");
        }
        if (frame == GAME_IS_RELOADED) {
            String saved = mind.save();
            mind = spawn();
            mind.restore(saved);
        }
        mind.tick();
        if (++frame == LAST_FRAME) {
            Gdx.app.log("boss", "ends in the state " + mind.state());
            Gdx.app.exit();
        }
    }

    private Mind<Boss> spawn() {
        Mind<Boss> spawned = design.spawn(boss, 7);
        spawned.listen(event -> {
            if (event.get("type").equals("action.started")) {
                Gdx.app.log("boss", event.get("action") + " on tick " + event.get("tick"));
            }
        });
        return spawned;
    }
}
