package cs223;

import cs223.game.Board;
import cs223.model.Player;
import java.awt.Point;

public class Main
{
    public static void main(String[] args)
    {
        Board board = new Board(10);
        board.insertPlayer(new Player(1, 3, 2));
        board.insertPlayer(new Player(2, 4, 3));
        board.insertPlayer(new Player(3, 10, 10));
        board.printByCoordinates();
        board.movePlayer(1, new Point(4, 3));
        System.out.println("2 still there? " + board.findPlayer(2));
        board.removePlayer(3);
        board.printByID();
    }
}
