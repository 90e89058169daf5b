package fourghosts.engine.game;

/** Hashes what decides a game's future, so that a search can tell when two routes have merged. */
final class Keys {
    private Keys() {}

    static long of(State game, boolean withDots) {
        Stage stage = game.stage;
        long key = mix(0, game.pac | (long) game.lives << 12 | (long) stage.level << 16 | (game.over ? 1L << 40 : 0));
        boolean energizersLeft = false;
        for (int word = 0; word < game.food.length; word++) {
            long energizers = game.food[word] & stage.larder.energizerBits(word);
            energizersLeft |= energizers != 0;
            key = mix(key, withDots ? game.food[word] : energizers);
        }
        if (stage.cabinet) {
            key = mix(
                    key,
                    game.fruitAge | (long) (game.fruitRoute + 1) << 32 | (withDots ? (long) game.foodLeft << 40 : 0));
            key = mix(key, game.frightLeft);
        }
        if (game.ghosts.length == 0) {
            return key;
        }
        boolean chanceAhead =
                game.frightLeft > 0 || (energizersLeft && stage.frightTime > 0) || Aims.isRandomOpening(game);
        return mixGhosts(chanceAhead ? mix(key, game.tick - game.roundStartTick) : key, game);
    }

    private static long mixGhosts(long start, State game) {
        boolean lastPhase = game.phase == game.stage.phases.size() - 1;
        long key = mix(start, (lastPhase ? 0 : game.phaseLeft << 8) | game.phase);
        key = mix(key, (long) game.frightLeft << 8 | (long) game.ghostsEatenInFright << 2 | game.facing);
        if (game.waiting != 0) {
            key = mix(key, game.clock - game.roundStartClock);
            key = mix(key, (long) game.timeWithoutDot << 32 | (long) game.houseDots << 1 | (game.diedOnLevel ? 1 : 0));
        }
        for (GhostBody ghost : game.ghosts) {
            int flags = (ghost.owesReversal ? 1 : 0) | (ghost.blue ? 2 : 0);
            int body = ghost.tile | ghost.state << 12 | ghost.heading << 15 | (ghost.next + 1) << 17 | flags << 20;
            key = mix(key, (long) ghost.progress << 32 | body);
            if (ghost.hasCustomAim) {
                key = mix(key, Aims.aim(game, ghost));
            }
        }
        return key;
    }

    private static long mix(long key, long value) {
        long product = (key ^ value) * 0x9E3779B97F4A7C15L + 1;
        return product ^ product >>> 29;
    }
}
