/*
 * Program #3 – board game
 * The user picks the size, it says “user specified (during class construction)”.
 */
import java.util.Scanner;
import java.util.TreeMap;
import java.util.TreeSet;

class Player implements Comparable<Player> {
  int ID;
  int xPos;
  int yPos;

  Player(int ID, int xPos, int yPos) {
    this.ID = ID;
    this.xPos = xPos;
    this.yPos = yPos;
  }

  public int compareTo(Player o) {
    if (xPos != o.xPos) return Integer.compare(xPos, o.xPos);
    return Integer.compare(yPos, o.yPos);
  }
}

class GameBoard {
  Scanner keyboard = new Scanner(System.in);
  TreeMap<Integer, Player> ids = new TreeMap<Integer, Player>();
  TreeSet<Player> spots = new TreeSet<Player>();
  int m;

  GameBoard() {
    System.out.print("How big should the board be? ");
    m = Integer.parseInt(keyboard.nextLine().trim());
  }

  // so you can read the message before it scrolls away
  void tell(String message) {
    System.out.println(message);
    System.out.println("Press Enter to continue...");
    keyboard.nextLine();
  }

  boolean Insert(int ID, int x, int y) {
    Player p = new Player(ID, x, y);
    if (ID <= 0) {
      tell("INVALID – the ID isn’t positive");
    } else if (x < 0 || y < 0 || x >= m || y >= m) {
      tell("INVALID – out of range");
    } else if (Find(ID)) {
      tell("INVALID – ID already used");
    } else if (spots.contains(p)) {
      tell("INVALID – spot already used");
    } else if (ids.size() >= m) {
      tell("INVALID – player limit reached");
    } else {
      ids.put(ID, p);
      spots.add(p);
      System.out.println("Added player " + ID);
      return true;
    }
    return false;
  }

  boolean Remove(int ID) {
    if (Find(ID) == false) {
      tell("INVALID – unknown player");
      return false;
    }
    spots.remove(ids.remove(ID));
    return true;
  }

  boolean Find(int ID) {
    return ids.containsKey(ID);
  }

  // gives back 1 if it worked and 0 if not
  int MoveTo(int ID, int x, int y) {
    if (Find(ID) == false) {
      tell("INVALID – unknown player");
      return 0;
    }
    if (x < 0 || y < 0 || x >= m || y >= m) {
      tell("INVALID – out of range");
      return 0;
    }
    Player p = ids.get(ID);
    if (!(p.xPos == x || p.yPos == y || p.xPos - x == p.yPos - y || p.xPos - x == y - p.yPos)) {
      tell("INVALID – has to be a row, column or diagonal");
      return 0;
    }
    spots.remove(p);
    p.xPos = x;
    p.yPos = y;
    if (spots.contains(p)) {
      int loser = spots.floor(p).ID;
      Remove(loser);
      tell("Player " + loser + " is eliminated");
    }
    spots.add(p);
    return 1;
  }

  void PrintByID() {
    System.out.println("Players: " + ids.keySet());
  }

  void PrintByCoordinate() {
    String s = "";
    for (Player p : spots) {
      System.out.print(s + "(" + p.xPos + ", " + p.yPos + ")=" + p.ID);
      s = "  ";
    }
    tell("");
  }
}

public class Game {
  public static void main(String[] args) {
    GameBoard g = new GameBoard();
    g.Insert(1, 0, 0);
    g.Insert(2, 2, 2);
    g.Insert(3, 1, 2);
    g.PrintByCoordinate();
    g.MoveTo(1, 2, 2);
    System.out.println(g.Find(2));
    g.Remove(3);
    g.PrintByID();
  }
}
