package edu.cs2704.same;

import edu.cs2704.same.GamePiece.Side;
import java.io.*;
import java.util.*;

public class Driver {
	static void quit(String why) {
		System.out.println("** Problem with the input: " + why + " **");
		System.out.close();
		System.exit(1);
	}

	static void join(GamePiece a, Side side, GamePiece b) {
		a.setNeighbour(side, b);
		b.setNeighbour(side.opposite(), a);
	}

	public static void main(String[] args) throws Exception {
		// easier than passing the file everywhere
		System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream("sgOut.txt"))));
		System.out.println("CS 2704 Project 1 (Summer I 2002)");
		Deque<String[]> todo = new ArrayDeque<>();
		try (Scanner sc = new Scanner(new File("sgIn.txt"))) {
			while (sc.hasNextLine()) {
				String s = sc.nextLine().trim();
				if (s.length() > 0 && s.charAt(0) != ';') todo.add(s.split("\t"));
			}
		}
		String[] size = todo.poll();
		if (size == null || !size[0].equals("size")) quit("size has to come first");
		int h = Integer.parseInt(size[1]), w = Integer.parseInt(size[2]);
		GamePiece[][] grid = new GamePiece[h][w];
		Counter counter = new Counter();

		for (int i = 0; i < h; i++) {
			String[] row = todo.poll();
			if (row == null || !"+-*".contains(row[0])) quit("too few rows");
			if (row.length != w) quit(row.length < w ? "too few symbols" : "too many symbols");
			for (int j = 0; j < w; j++) {
				grid[i][j] = new GamePiece(row[j]);
				if (i > 0) join(grid[i][j], Side.TOP, grid[i - 1][j]);
				if (j > 0) join(grid[i][j], Side.LEFT, grid[i][j - 1]);
			}
		}
		if (!todo.isEmpty() && "+-*".contains(todo.peek()[0])) quit("too many rows");

		int step = 0;
		while (!todo.isEmpty() && !todo.peek()[0].equals("exit")) {
			String[] cmd = todo.poll();
			System.out.println("[" + (++step) + "] " + String.join(" ", cmd));
			switch (cmd[0]) {
			case "score" -> System.out.println("SCORE -> " + counter);
			case "touch" -> {
				try {
					grid[Integer.parseInt(cmd[1])][Integer.parseInt(cmd[2])].touch(counter);
				} catch (ArrayIndexOutOfBoundsException e) {
					System.out.println("** Not a valid square **");
				}
			}
			case "display" -> {
				System.out.print("    ");
				for (int j = 0; j < w; j++) System.out.printf("%2d ", j);
				for (int i = 0; i < h; i++) {
					System.out.printf("%n%2d: ", i);
					for (GamePiece p : grid[i]) {
						System.out.print("[");
						p.display(System.out);
						System.out.print("]");
					}
				}
				System.out.println();
			}
			default -> System.out.println("** Not a valid command **");
			}
		}
		System.out.close();
	}
}
