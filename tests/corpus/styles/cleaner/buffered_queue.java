import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, d;

        Node(int r, int c, int d) {
            this.r = r;
            this.c = c;
            this.d = d;
        }
    }

    static int N, M, result;
    static int[][] map = new int[50][50];
    static boolean[][] clean;
    static int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int d = Integer.parseInt(st.nextToken());
        clean = new boolean[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        bfs(new Node(r, c, d));
        System.out.println(result);
    }

    static void bfs(Node start) {
        Queue<Node> q = new LinkedList<>();
        q.offer(start);
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (!clean[cur.r][cur.c]) {
                clean[cur.r][cur.c] = true;
                result++;
            }
            boolean flag = false;
            for (int i = 1; i <= 4; i++) {
                int nd = (cur.d - i + 4) % 4;
                int nr = cur.r + deltas[nd][0];
                int nc = cur.c + deltas[nd][1];
                if (map[nr][nc] == 0 && !clean[nr][nc]) {
                    q.offer(new Node(nr, nc, nd));
                    flag = true;
                    break;
                }
            }
            if (!flag) {
                int br = cur.r - deltas[cur.d][0];
                int bc = cur.c - deltas[cur.d][1];
                if (map[br][bc] == 0) {
                    q.offer(new Node(br, bc, cur.d));
                }
            }
        }
    }
}
