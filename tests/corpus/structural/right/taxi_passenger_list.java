import java.util.*;

public class Main {
    static class Guest {
        int r, c, toR, toC;

        Guest(int r, int c, int toR, int toC) {
            this.r = r;
            this.c = c;
            this.toR = toR;
            this.toC = toC;
        }
    }

    static int N, M, fuel, taxiR, taxiC;
    static int[][] map, dist;
    static int[] dr = {-1, 0, 0, 1};
    static int[] dc = {0, -1, 1, 0};
    static List<Guest> guests = new ArrayList<>();

    static void bfs() {
        for (int i = 0; i < N; i++) Arrays.fill(dist[i], -1);
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {taxiR, taxiC});
        dist[taxiR][taxiC] = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d];
                int nc = cur[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
                if (map[nr][nc] == 1 || dist[nr][nc] != -1) continue;
                dist[nr][nc] = dist[cur[0]][cur[1]] + 1;
                q.add(new int[] {nr, nc});
            }
        }
    }

    static int drive() {
        while (!guests.isEmpty()) {
            bfs();
            Guest pick = null;
            int min = Integer.MAX_VALUE;
            for (Guest g : guests) {
                int len = dist[g.r][g.c];
                if (len == -1) continue;
                if (len < min) {
                    min = len;
                    pick = g;
                } else if (len == min) {
                    if (g.r < pick.r || (g.r == pick.r && g.c < pick.c)) pick = g;
                }
            }
            if (pick == null) return -1;
            fuel -= min;
            taxiR = pick.r;
            taxiC = pick.c;
            bfs();
            int ride = dist[pick.toR][pick.toC];
            if (ride == -1) return -1;
            fuel -= ride;
            if (fuel < 0) return -1;
            fuel += ride * 2;
            taxiR = pick.toR;
            taxiC = pick.toC;
            guests.remove(pick);
        }
        return fuel;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        fuel = sc.nextInt();
        map = new int[N][N];
        dist = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) map[i][j] = sc.nextInt();
        }
        taxiR = sc.nextInt() - 1;
        taxiC = sc.nextInt() - 1;
        for (int i = 0; i < M; i++) {
            int a = sc.nextInt() - 1, b = sc.nextInt() - 1;
            int c = sc.nextInt() - 1, d = sc.nextInt() - 1;
            guests.add(new Guest(a, b, c, d));
        }
        System.out.println(drive());
    }
}
