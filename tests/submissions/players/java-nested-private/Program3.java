import java.util.*;

// program 3, everything is in this one file
// ran out of time for print by coordinate, sorry
public class Program3 {
	static final String RED = "\u001B[31m", GREEN = "\u001B[1;32m", OFF = "\u001B[0m";

	private static class Player {
		int id, x, y;
		Player(int i, int a, int b) { id = i; x = a; y = b; }
	}

	private static class Board {
		int m, n;
		TreeMap<Integer, Player> t1 = new TreeMap<>();                  // id → player
		TreeMap<Integer, TreeMap<Integer, Player>> t2 = new TreeMap<>(); // x → y → player

		private Board(int size) { m = size; }

		private void oops(String s) { System.out.println(RED + "Nope, " + s + OFF); }

		// who is on this square
		private Player find2(int x, int y) {
			return t2.containsKey(x) ? t2.get(x).get(y) : null;
		}

		// is this id playing
		private boolean find1(int id) { return t1.get(id) != null; }

		private boolean insert(int id, int x, int y) { return insert(new Player(id, x, y)); }

		private boolean insert(Player p) {
			if (p.id < 1) { oops("bad id"); return false; }
			if (p.x < 1 || p.y < 1 || p.x > m || p.y > m) { oops("outside the board"); return false; }
			if (find1(p.id)) { oops("id exists already"); return false; }
			if (find2(p.x, p.y) != null) { oops("somebody is there"); return false; }
			if (n == m) { oops("no more room"); return false; }
			t1.put(p.id, p);
			t2.computeIfAbsent(p.x, k -> new TreeMap<>()).put(p.y, p);
			n++;
			return true;
		}

		private void remove(Player p) {
			t1.remove(p.id);
			t2.get(p.x).remove(p.y);
			if (t2.get(p.x).isEmpty()) t2.remove(p.x);
			n--;
		}

		private boolean remove(int id) {
			if (!find1(id)) { oops("no such player"); return false; }
			remove(t1.get(id));
			return true;
		}

		private void move(int id, int x, int y) {
			if (!find1(id)) { oops("no such player"); return; }
			if (x < 1 || y < 1 || x > m || y > m) { oops("outside the board"); return; }
			Player p = t1.get(id);
			int a = Math.abs(p.x - x), b = Math.abs(p.y - y);
			if (a != 0 && b != 0 && a != b) { oops("cant move that way"); return; }
			remove(p);
			Player q = find2(x, y);
			if (q != null) {
				System.out.println("#" + q.id + " got knocked off");
				remove(q);
			}
			insert(id, x, y);
		}

		private void printbyid() {
			for (Player p : t1.values())
				System.out.println(GREEN + "#" + p.id + OFF + " @ [" + p.x + "][" + p.y + "]");
			System.out.println("total: " + n);
		}
	}

	public static void main(String[] args) {
		Board b = new Board(10);
		b.insert(5, 3, 2);
		b.insert(new Player(2, 8, 2));
		b.insert(9, 9, 8);
		b.insert(9, 1, 1);
		b.printbyid();
		b.move(5, 8, 2);
		System.out.println(b.find1(2));
		b.remove(9);
		b.printbyid();
	}
}
