import java.util.*;

public class Main {
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static int add_up(int k) {
        if (k == 0)
            return 0;
        int[] mine = {k};
        int rest = add_up(k - 1);
        return mine[0] + rest;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] maze = new char[n][];
        int[][] dist = new int[n][m];
        for (int i = 0; i < n; i++) {
            maze[i] = in.next().toCharArray();
            Arrays.fill(dist[i], -1);
        }
        dist[0][0] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int r = at[0], c = at[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                if (maze[nr][nc] == '.' && dist[nr][nc] < 0) {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        int far = dist[n - 1][m - 1];
        if (far > 100)
            System.out.println("too far");
        System.out.println(far);
        System.out.println(add_up(3));
    }
}
