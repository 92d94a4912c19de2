public class Main {
    public static void main(String[] args) {
        Board b = new Board(10);
        int[][] start = {{3, 2}, {4, 3}, {4, 6}, {5, 7}, {6, 3}, {8, 2}, {9, 3}, {9, 8}};
        for (int i = 0; i < start.length; i++) {
            b.insert(8 - i, start[i][0], start[i][1]);
        }
        b.printById();
        System.out.println(b.find(3));
        System.out.println(b.moveTo(8, 4, 3));
        System.out.println(b.moveTo(8, 5, 5));
        System.out.println(b.remove(1));
        b.printByCoordinate();
    }
}
