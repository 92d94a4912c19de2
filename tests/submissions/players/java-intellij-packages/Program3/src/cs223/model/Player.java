package cs223.model;

import java.awt.Point;

/**
 * A game piece. Immutable, so moving makes a new one.
 */
public record Player(int id, int x, int y) {
    public Point location() {
        return new Point(x, y);
    }
}
