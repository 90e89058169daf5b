package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.server.sandbox.js.JsValue;
import fourghosts.server.sandbox.js.Realm;

/** A script's function that aims a ghost, and what it may see of the game. */
record Brain(GhostName ghost, Realm realm, JsValue function, Views views) {
    Tile aimIn(Game game) {
        return realm.call(function, views.forBrain(game, ghost), result -> Places.aim(ghost, result));
    }
}
