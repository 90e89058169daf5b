package fourghosts.engine.design;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.WorldException;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a maze file: our own characters, or a Berkeley CS188 {@code .lay} layout. */
public final class MazeFile {
    private static final char BERKELEY_WALL = '%';
    private static final char PAC = 'P';
    private static final String GHOST_MARKS = "G1234";

    /** Text that is not blank, and where it stands in the file. */
    private record Line(int number, String text) {}

    private MazeFile() {}

    /**
     * A Classroom world on the maze that this text draws. The commoner wall character tells the two
     * formats apart.
     *
     * @throws WorldException naming the cause
     */
    public static World read(String text) {
        List<Line> lines = lines(text);
        boolean berkeley = count(text, BERKELEY_WALL) > count(text, Cell.WALL.symbol());
        List<String> marked = berkeley ? berkeleyRows(lines) : ownRows(lines);
        Maze maze = Maze.of(marked.stream()
                .map(row -> row.replaceAll("[" + PAC + GHOST_MARKS + "]", " "))
                .toList());
        List<Tile> pacs = find(marked, String.valueOf(PAC));
        if (pacs.size() > 1) {
            throw new WorldException(
                    "The maze has a second P, at %s. Only one can mark Pac-Man's start.".formatted(pacs.get(1)),
                    pacs.get(1));
        }
        if (pacs.isEmpty() && berkeley) {
            throw new WorldException("The maze has no P. Put one where Pac-Man starts.");
        }
        List<GhostStart> ghosts = ghosts(maze, find(marked, GHOST_MARKS));
        return World.on(maze, pacs.isEmpty() ? UsualStarts.pac(maze, ghosts) : pacs.get(0), ghosts);
    }

    private static List<Line> lines(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line :
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList()) {
            number++;
            if (!line.isBlank()) {
                lines.add(new Line(number, line.stripTrailing()));
            }
        }
        if (lines.isEmpty()) {
            throw new WorldException("The maze file is empty.");
        }
        return lines;
    }

    /** Editors trim the spaces at a tunnel's right mouth, so a row that may have had some is padded. */
    private static List<String> ownRows(List<Line> lines) {
        List<String> rows = lines.stream()
                .map(Line::text)
                .collect(Collectors.joining("\n"))
                .stripIndent()
                .lines()
                .toList();
        int width = rows.stream().mapToInt(String::length).max().orElseThrow();
        if (width > Maze.MAX_SIZE) {
            return rows;
        }
        return rows.stream()
                .map(row -> row.startsWith(" ") || !row.endsWith("#") ? row + " ".repeat(width - row.length()) : row)
                .toList();
    }

    private static List<String> berkeleyRows(List<Line> lines) {
        int width = lines.get(0).text().strip().length();
        List<String> rows = new ArrayList<>();
        for (Line line : lines) {
            String row = line.text().strip();
            if (row.indexOf(BERKELEY_WALL) < 0 && !row.matches("[.oPG1-4 ]*")) {
                throw new WorldException(
                        "Line %s of the file is not a row of the maze. Take it out.".formatted(line.number()));
            }
            if (row.length() < width) {
                throw new WorldException(
                        "Line %s of the file is %s tiles wide, but the first row is %s. Make it as wide."
                                .formatted(line.number(), row.length(), width));
            }
            rows.add(row.substring(0, width).replaceAll("[^%.oPG1-4]", " ").replace(BERKELEY_WALL, '#'));
        }
        return withoutTunnels(rows, width);
    }

    /** A layout has no tunnels, so opposite openings get a wall beyond the right or bottom edge. */
    private static List<String> withoutTunnels(List<String> rows, int width) {
        String top = rows.get(0);
        String bottom = rows.get(rows.size() - 1);
        if (IntStream.range(0, width).anyMatch(x -> top.charAt(x) != '#' && bottom.charAt(x) != '#')) {
            rows.add("#".repeat(width));
        }
        if (rows.stream().anyMatch(row -> !row.startsWith("#") && !row.endsWith("#"))) {
            rows.replaceAll(row -> row + "#");
        }
        return rows;
    }

    private static List<GhostStart> ghosts(Maze maze, List<Tile> marks) {
        if (marks.isEmpty()) {
            return UsualStarts.ghosts(maze);
        }
        return IntStream.range(0, Math.min(marks.size(), GhostName.ALL.size()))
                .mapToObj(i -> GhostStart.at(GhostName.ALL.get(i), marks.get(i)))
                .toList();
    }

    private static List<Tile> find(List<String> rows, String marks) {
        List<Tile> found = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (marks.indexOf(rows.get(y).charAt(x)) >= 0) {
                    found.add(new Tile(x, y));
                }
            }
        }
        return found;
    }

    private static long count(String text, char character) {
        return text.chars().filter(found -> found == character).count();
    }
}
