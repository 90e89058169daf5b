package fourghosts.engine.game;

import fourghosts.engine.rules.Fruit;
import java.util.List;

/** The fruit: its coming, its going and its eating. */
final class Bonus {
    private Bonus() {}

    static void advance(State game, int duration) {
        FruitPlan plan = game.stage.fruit;
        int eaten = game.stage.foodNeeded - game.foodLeft;
        if ((eaten == plan.first || eaten == plan.second) && Eating.ate(game)) {
            game.fruitRoute = Math.floorMod(Chance.fixedForLevel(game, eaten), plan.routes.length);
            game.fruitAge = 0;
        } else if (game.fruitRoute != State.NO_FRUIT) {
            game.fruitAge += duration;
            if (game.fruitAge >= plan.routes[game.fruitRoute].length * plan.tileTime) {
                remove(game);
            } else {
                eatIfHere(game);
            }
        }
    }

    static void eatIfHere(State game) {
        if (tile(game) == game.pac) {
            int points = kind(game).points();
            game.score += points;
            game.events |= Happenings.fruitEaten(points);
            remove(game);
        }
    }

    static void remove(State game) {
        game.fruitRoute = State.NO_FRUIT;
        game.fruitAge = 0;
    }

    static int tile(State game) {
        FruitPlan plan = game.stage.fruit;
        return plan.routes[game.fruitRoute][game.fruitAge / plan.tileTime];
    }

    static Fruit kind(State game) {
        Stage stage = game.stage;
        if (!stage.rules.hasWanderingFruit()) {
            return stage.table.fruit();
        }
        List<Fruit> kinds = Fruit.OF_THE_SEQUEL;
        if (stage.level <= kinds.size()) {
            return kinds.get(stage.level - 1);
        }
        int which = stage.foodNeeded - game.foodLeft >= stage.fruit.second ? 2 : 1;
        return kinds.get(Math.floorMod(Chance.fixedForLevel(game, which), kinds.size()));
    }
}
