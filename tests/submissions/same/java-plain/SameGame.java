import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Project 1: Same Game. Reads sgIn.txt and writes sgOut.txt. */
public class SameGame {
    public static void main(String[] args) throws IOException {
        List<String[]> lines = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get("sgIn.txt"))) {
            if (!line.isBlank() && !line.startsWith(";")) lines.add(line.trim().split("\\s+"));
        }
        try (PrintWriter out = new PrintWriter("sgOut.txt")) {
            out.println("Programmer: (student)");
            out.println("CS 2704 Project 1");
            out.println("-".repeat(35));
            play(lines, out);
            out.println("-".repeat(35));
        }
    }

    private static void play(List<String[]> lines, PrintWriter out) {
        if (lines.isEmpty() || !lines.get(0)[0].equals("size")) {
            out.println("Error: expected a size line");
            return;
        }
        int rows = Integer.parseInt(lines.get(0)[1]);
        int cols = Integer.parseInt(lines.get(0)[2]);
        int next = 1;
        while (next < lines.size() && lines.get(next)[0].matches("[-+*]")) next++;
        if (next - 1 != rows) {
            out.println("Error: wrong number of rows");
            return;
        }
        Counter score = new Counter();
        Gamepiece[][] board = new Gamepiece[rows][cols];
        for (int r = 0; r < rows; r++) {
            if (lines.get(r + 1).length != cols) {
                out.println("Error: wrong number of symbols in row " + r);
                return;
            }
            for (int c = 0; c < cols; c++) {
                board[r][c] = new Gamepiece(lines.get(r + 1)[c].charAt(0), score);
                if (r > 0) {
                    board[r][c].setUp(board[r - 1][c]);
                    board[r - 1][c].setDown(board[r][c]);
                }
                if (c > 0) {
                    board[r][c].setLeft(board[r][c - 1]);
                    board[r][c - 1].setRight(board[r][c]);
                }
            }
        }
        for (String[] words : lines.subList(next, lines.size())) {
            switch (words[0]) {
                case "exit":
                    return;
                case "display":
                    display(board, out);
                    break;
                case "score":
                    out.println("Score: " + score.getCount());
                    break;
                case "touch":
                    int r = Integer.parseInt(words[1]);
                    int c = Integer.parseInt(words[2]);
                    if (r >= 0 && r < rows && c >= 0 && c < cols) board[r][c].touch();
                    else out.println("Error: position is not on the board");
                    break;
                default:
                    out.println("Error: unknown command " + words[0]);
            }
        }
    }

    private static void display(Gamepiece[][] board, PrintWriter out) {
        out.println("Board:");
        out.print(" ");
        for (int c = 0; c < board[0].length; c++) out.print(" " + c);
        out.println();
        for (int r = 0; r < board.length; r++) {
            out.print(r);
            for (Gamepiece p : board[r]) {
                out.print(" ");
                p.display(out);
            }
            out.println();
        }
        out.println("---------");
    }
}
