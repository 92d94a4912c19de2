package edu.cs2704.same;

import java.io.PrintStream;
import java.util.EnumMap;

class Counter {
	private int value;

	void add() { value++; }

	@Override
	public String toString() { return String.format("%03d", value); }
}

public class GamePiece {
	enum Side {
		TOP, LEFT, BOTTOM, RIGHT;

		Side opposite() { return values()[(ordinal() + 2) % 4]; }
	}

	private final EnumMap<Side, GamePiece> neighbours = new EnumMap<>(Side.class);
	private String colour;

	GamePiece(String colour) { this.colour = colour; }

	void setNeighbour(Side side, GamePiece piece) {
		if (piece == null) neighbours.remove(side);
		else neighbours.put(side, piece);
	}

	boolean is(String c) { return colour.equals(c); }

	void display(PrintStream ps) { ps.print(colour); }

	void touch(Counter counter) {
		if (neighbours.values().stream().anyMatch(n -> n.is(colour))) touch(colour, counter);
	}

	private void touch(String c, Counter counter) {
		if (!is(c)) return;
		colour = " ";
		counter.add();
		GamePiece[] former = neighbours.values().toArray(new GamePiece[0]);
		neighbours.forEach((side, n) -> n.setNeighbour(side.opposite(), neighbours.get(side.opposite())));
		neighbours.clear();
		for (GamePiece n : former) n.touch(c, counter);
	}
}
