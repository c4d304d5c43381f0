import java.util.Scanner;

public class Main {
    static int N, M, T;
    static int[][] plate;

    static void spin(int idx, int dir, int k) {
        if (dir == 1) k = M - k;
        int[] copy = plate[idx].clone();
        for (int j = 0; j < M; j++) {
            plate[idx][(j + k) % M] = copy[j];
        }
    }

    static boolean erase() {
        boolean[][] same = new boolean[N + 1][M];
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                if (plate[i][j] == 0) continue;
                int next = (j + 1) % M;
                if (plate[i][j] == plate[i][next]) {
                    same[i][j] = true;
                    same[i][next] = true;
                }
                if (i < N && plate[i][j] == plate[i + 1][j]) {
                    same[i][j] = true;
                    same[i + 1][j] = true;
                }
            }
        }
        boolean any = false;
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                if (same[i][j]) {
                    plate[i][j] = 0;
                    any = true;
                }
            }
        }
        return any;
    }

    static int sum() {
        int s = 0;
        for (int i = 1; i <= N; i++) {
            for (int v : plate[i]) s += v;
        }
        return s;
    }

    static void adjust() {
        int left = 0;
        for (int i = 1; i <= N; i++) {
            for (int v : plate[i]) {
                if (v > 0) left++;
            }
        }
        if (left == 0) return;
        double avg = (double) sum() / left;
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                if (plate[i][j] == 0) continue;
                if (plate[i][j] > avg) plate[i][j]--;
                else if (plate[i][j] < avg) plate[i][j]++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        N = in.nextInt();
        M = in.nextInt();
        T = in.nextInt();
        plate = new int[N + 1][M];
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) plate[i][j] = in.nextInt();
        }
        for (int t = 0; t < T; t++) {
            int x = in.nextInt();
            int d = in.nextInt();
            int k = in.nextInt();
            for (int i = x; i <= N; i += x) {
                spin(i, d, k);
            }
            if (!erase()) adjust();
        }
        System.out.println(sum());
    }
}
