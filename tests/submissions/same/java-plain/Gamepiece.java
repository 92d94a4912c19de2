import java.io.PrintWriter;

/** One piece, associated with up to four neighbors. */
public class Gamepiece {
    private char symbol;
    private final Counter score;
    private Gamepiece up, down, left, right;

    public Gamepiece(char symbol, Counter score) {
        this.symbol = symbol;
        this.score = score;
    }

    public void setUp(Gamepiece p) { up = p; }
    public void setDown(Gamepiece p) { down = p; }
    public void setLeft(Gamepiece p) { left = p; }
    public void setRight(Gamepiece p) { right = p; }
    public boolean hasColor(char color) { return symbol == color; }
    public void display(PrintWriter out) { out.print(symbol); }

    /** Starts a removal if some neighbor has the same color. */
    public void touch() {
        for (Gamepiece p : new Gamepiece[] {up, down, left, right}) {
            if (p != null && p.hasColor(symbol)) {
                touch(symbol);
                return;
            }
        }
    }

    private void touch(char color) {
        if (symbol != color) return;
        symbol = ' ';
        score.increment();
        Gamepiece[] old = {up, down, left, right};
        if (up != null) up.setDown(down);
        if (down != null) down.setUp(up);
        if (left != null) left.setRight(right);
        if (right != null) right.setLeft(left);
        up = down = left = right = null;
        for (Gamepiece p : old) {
            if (p != null) p.touch(color);
        }
    }
}
