import java.util.Scanner;

public class Judge {
    static StringBuilder moves = new StringBuilder();

    static void move(int n, int from, int via, int to) {
        if (n == 1) {
            moves.append(from + " " + to + "\n");
            return;
        }
        move(n - 1, from, to, via);
        moves.append(from + " " + to + "\n");
        move(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        move(n, 1, 2, 3);
        System.out.println((1 << n) - 1);
        System.out.print(moves);
    }
}
