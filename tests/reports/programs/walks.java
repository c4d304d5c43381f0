import java.util.*;

public class Main {
    static int n, walks;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static void walk(boolean[][] used, int r, int c) {
        used[r][c] = true;
        if (r == n - 1 && c == n - 1) {
            walks++;
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (!used[nr][nc]) {
                walk(used, nr, nc);
            }
        }
        used[r][c] = false;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        walk(new boolean[n][n], 0, 0);
        System.out.println(walks);
    }
}
