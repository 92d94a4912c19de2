package cs223.game;

import cs223.model.Player;
import java.awt.Point;
import java.util.*;

/**
 * The board. Squares are numbered from 1 like in the picture.
 */
public class Board
{
    private final int dimension;
    private final SortedMap<Integer, Player> roster = new TreeMap<>();
    private final SortedMap<Point, Player> squares =
            new TreeMap<>(Comparator.<Point>comparingInt(p -> p.x).thenComparingInt(p -> p.y));

    public Board(int dimension)
    {
        this.dimension = dimension;
    }

    /** @return true if the player was placed */
    public boolean insertPlayer(Player player)
    {
        String problem = null;
        if (player.id() < 1) problem = "IDs have to be positive";
        else if (offBoard(player.location())) problem = "that square is off the board";
        else if (findPlayer(player.id())) problem = "duplicate ID";
        else if (squares.containsKey(player.location())) problem = "that square is taken";
        else if (roster.size() == dimension) problem = "too many players";

        if (problem != null)
        {
            System.err.println("Cannot insert player " + player.id() + ": " + problem);
            return false;
        }
        place(player);
        return true;
    }

    public boolean removePlayer(int id)
    {
        if (!findPlayer(id))
        {
            System.err.println("Cannot remove player " + id + ": not on the board");
            return false;
        }
        squares.remove(roster.remove(id).location());
        return true;
    }

    public boolean findPlayer(int id)
    {
        return roster.containsKey(id);
    }

    /** Moves like a queen that can jump. */
    public boolean movePlayer(int id, Point to)
    {
        Player mover = roster.get(id);
        String problem = null;
        if (mover == null) problem = "not on the board";
        else if (offBoard(to)) problem = "that square is off the board";
        else if (!linedUp(mover.location(), to)) problem = "not a straight or diagonal line";

        if (problem != null)
        {
            System.err.println("Cannot move player " + id + ": " + problem);
            return false;
        }
        removePlayer(id);
        Player victim = squares.get(to);
        if (victim != null)
        {
            removePlayer(victim.id());
            System.out.printf("Player %d captured player %d!%n", id, victim.id());
        }
        place(new Player(id, to.x, to.y));
        return true;
    }

    public void printByID() { list("ID", roster.values()); }

    public void printByCoordinates() { list("coordinate", squares.values()); }

    private void list(String order, Collection<Player> players)
    {
        System.out.println("=== " + players.size() + " player(s) on the " + dimension + "x" + dimension + " board, by " + order + " ===");
        int line = 1;
        for (Player p : players)
            System.out.printf("%d. ID: %d, X: %d, Y: %d%n", line++, p.id(), p.x(), p.y());
    }

    private void place(Player p)
    {
        roster.put(p.id(), p);
        squares.put(p.location(), p);
    }

    private boolean offBoard(Point p)
    {
        return Math.min(p.x, p.y) < 1 || Math.max(p.x, p.y) > dimension;
    }

    private static boolean linedUp(Point a, Point b)
    {
        return a.x == b.x || a.y == b.y || Math.abs(a.x - b.x) == Math.abs(a.y - b.y);
    }
}
