/** One player: an ID and the cell it stands on. */
public class Player {
    private final int id;
    private int x;
    private int y;

    public Player(int id, int x, int y) {
        this.id = id;
        this.x = x;
        this.y = y;
    }

    public int getId() { return id; }
    public int getX() { return x; }
    public int getY() { return y; }

    public void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    @Override
    public String toString() {
        return id + " (" + x + "," + y + ")";
    }
}
