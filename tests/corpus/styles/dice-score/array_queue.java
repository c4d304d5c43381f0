import java.util.Scanner;

public class Main {
    static int N, M, K;
    static int[][] board, memo;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};
    static int[] dice = {0, 1, 2, 3, 4, 5, 6};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        K = sc.nextInt();
        board = new int[N][M];
        memo = new int[N][M];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                board[i][j] = sc.nextInt();
            }
        }

        int r = 0;
        int c = 0;
        int d = 1;
        int sum = 0;
        while (K-- > 0) {
            if (!isIn(r + dr[d], c + dc[d])) {
                d = d < 2 ? d + 2 : d - 2;
            }
            r += dr[d];
            c += dc[d];
            switch (d) {
                case 0:
                    shift(1, 5, 6, 2);
                    break;
                case 1:
                    shift(1, 4, 6, 3);
                    break;
                case 2:
                    shift(1, 2, 6, 5);
                    break;
                default:
                    shift(1, 3, 6, 4);
            }
            if (memo[r][c] == 0) {
                fill(r, c);
            }
            sum += memo[r][c];
            d = (d + Integer.compare(dice[6], board[r][c]) + 4) % 4;
        }
        System.out.println(sum);
    }

    static void shift(int a, int b, int c, int d) {
        int tmp = dice[a];
        dice[a] = dice[b];
        dice[b] = dice[c];
        dice[c] = dice[d];
        dice[d] = tmp;
    }

    static void fill(int r, int c) {
        int[] q = new int[400];
        int front = 0;
        int rear = 0;
        q[rear++] = r * M + c;
        memo[r][c] = -1;
        while (front < rear) {
            int now = q[front++];
            for (int i = 0; i < 4; i++) {
                int nr = now / M + dr[i];
                int nc = now % M + dc[i];
                if (isIn(nr, nc) && memo[nr][nc] == 0 && board[nr][nc] == board[r][c]) {
                    memo[nr][nc] = -1;
                    q[rear++] = nr * M + nc;
                }
            }
        }
        for (int i = 0; i < rear; i++) {
            memo[q[i] / M][q[i] % M] = rear * board[r][c];
        }
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < M;
    }
}
