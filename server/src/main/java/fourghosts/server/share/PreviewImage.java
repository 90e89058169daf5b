package fourghosts.server.share;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Replay;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The picture that chat apps show for a share: the last board and the route on it. It has no text, so needs no fonts. */
final class PreviewImage {
    private static final int WIDTH = 1200;
    private static final int HEIGHT = 630;
    private static final Color NIGHT = new Color(0x0b1026);
    private static final Color WALL = new Color(0x3a55d9);
    private static final Color FOOD = new Color(0xffe2b8);
    private static final Color PAC = new Color(0xffd83d);

    private final Graphics2D pen;

    /** The pen's unit becomes one tile, with its origin in the middle of tile (0, 0). */
    private PreviewImage(Graphics2D pen, Maze maze) {
        this.pen = pen;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(NIGHT);
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        double scale = Math.min(WIDTH / (maze.width() + 1.0), HEIGHT / (maze.height() + 1.0));
        pen.translate(WIDTH / 2.0, HEIGHT / 2.0);
        pen.scale(scale, scale);
        pen.translate((1 - maze.width()) / 2.0, (1 - maze.height()) / 2.0);
    }

    static byte[] png(Replay replay) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Game last = replay.end();
        var picture = new PreviewImage(image.createGraphics(), last.maze());
        picture.walls(last.maze());
        picture.food(last);
        picture.route(replay, last.level());
        picture.pacMan(last);
        last.ghosts().forEach(picture::ghost);
        var png = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    private void walls(Maze maze) {
        Set<Tile> walls = new HashSet<>(maze.tilesWith(Cell.WALL));
        stroke(WALL, 0.55f);
        for (Tile wall : walls) {
            Tile east = new Tile(wall.x() + 1, wall.y());
            Tile south = new Tile(wall.x(), wall.y() + 1);
            Stream.of(wall, east, south).filter(walls::contains).forEach(other -> line(wall, other));
            if (walls.containsAll(List.of(east, south, new Tile(east.x(), south.y())))) {
                pen.fill(new Rectangle2D.Double(wall.x(), wall.y(), 1, 1));
            }
        }
    }

    private void food(Game game) {
        for (Tile tile : game.food()) {
            disc(FOOD, tile.x(), tile.y(), game.cell(tile) == Cell.DOT ? 0.12 : 0.32);
        }
    }

    private void route(Replay replay, int level) {
        Set<List<Tile>> steps = new HashSet<>();
        Playhead head = replay.start();
        for (Tile from = head.game().pac(); head.advance(); from = head.game().pac()) {
            Tile to = head.game().pac();
            if (head.game().level() == level && Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()) == 1) {
                steps.add(List.of(from, to));
            }
        }
        stroke(PAC, 0.22f);
        steps.forEach(step -> line(step.get(0), step.get(1)));
    }

    private void pacMan(Game game) {
        Tile pac = game.pac();
        Tile ahead = game.ahead();
        double facing = Math.toDegrees(Math.atan2(pac.y() - ahead.y(), ahead.x() - pac.x()));
        disc(NIGHT, pac.x(), pac.y(), 0.7);
        pen.setColor(PAC);
        pen.fill(new Arc2D.Double(pac.x() - 0.7, pac.y() - 0.7, 1.4, 1.4, facing + 35, 290, Arc2D.PIE));
    }

    private void ghost(Ghost ghost) {
        Tile tile = ghost.tile();
        disc(colour(ghost.name()), tile.x(), tile.y(), 0.65);
        pen.fill(new Rectangle2D.Double(tile.x() - 0.65, tile.y(), 1.3, 0.65));
        for (double side : new double[] {-0.26, 0.26}) {
            disc(Color.WHITE, tile.x() + side, tile.y() - 0.1, 0.2);
            disc(NIGHT, tile.x() + side, tile.y() - 0.1, 0.1);
        }
    }

    private static Color colour(GhostName name) {
        return new Color(
                switch (name) {
                    case BLINKY -> 0xff5252;
                    case PINKY -> 0xff9ad5;
                    case INKY -> 0x3ddbeb;
                    case CLYDE -> 0xffa845;
                });
    }

    private void stroke(Color colour, float width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    private void line(Tile from, Tile to) {
        pen.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
    }

    private void disc(Color colour, double x, double y, double radius) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }
}
