import java.util.TreeMap;

/** An m by m board. Coordinates go from 0 to m-1. Only players are stored. */
public class Board {
    private final int m;
    private final TreeMap<Integer, Player> byId = new TreeMap<>();
    private final TreeMap<Long, Player> byCell = new TreeMap<>();

    public Board(int m) {
        this.m = m;
    }

    // Keys sort by x first and then y
    private long key(int x, int y) {
        return (long) x * m + y;
    }

    private boolean inBounds(int x, int y) {
        return x >= 0 && x < m && y >= 0 && y < m;
    }

    private boolean fail(String why) {
        System.out.println("Error: " + why);
        return false;
    }

    public boolean insert(int id, int x, int y) {
        if (id <= 0) return fail("ID must be positive");
        if (!inBounds(x, y)) return fail("position is out of bounds");
        if (byId.containsKey(id)) return fail("ID is already in use");
        if (byCell.containsKey(key(x, y))) return fail("cell is occupied");
        if (byId.size() >= m) return fail("board is full");
        Player p = new Player(id, x, y);
        byId.put(id, p);
        byCell.put(key(x, y), p);
        return true;
    }

    public boolean remove(int id) {
        Player p = byId.remove(id);
        if (p == null) return fail("player not found");
        byCell.remove(key(p.getX(), p.getY()));
        return true;
    }

    public boolean find(int id) {
        return byId.containsKey(id);
    }

    public boolean moveTo(int id, int x, int y) {
        Player p = byId.get(id);
        if (p == null) return fail("player not found");
        if (!inBounds(x, y)) return fail("destination is out of bounds");
        int dx = x - p.getX();
        int dy = y - p.getY();
        boolean diagonal = Math.abs(dx) == Math.abs(dy);
        if (x != p.getX() && y != p.getY() && !diagonal) {
            return fail("move is not along a row, column or diagonal");
        }
        Player other = byCell.get(key(x, y));
        if (other != null && other != p) {
            byId.remove(other.getId());
            System.out.println("Player " + other.getId() + " was removed");
        }
        byCell.remove(key(p.getX(), p.getY()));
        p.setPosition(x, y);
        byCell.put(key(x, y), p);
        return true;
    }

    public void printByCoordinate() {
        for (Player p : byCell.values()) System.out.println(p);
    }

    public void printById() {
        for (Player p : byId.values()) System.out.println(p);
    }
}
