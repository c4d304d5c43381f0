import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, -1, 1};
    static int[][] next = {
        {0, 4, 2, 1, 6, 5, 3},
        {0, 3, 2, 6, 1, 5, 4},
        {0, 5, 1, 3, 4, 6, 2},
        {0, 2, 6, 3, 4, 1, 5},
    };

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]);
        int m = Integer.parseInt(s[1]);
        int y = Integer.parseInt(s[2]);
        int x = Integer.parseInt(s[3]);
        int k = Integer.parseInt(s[4]);

        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < m; j++) {
                map[i][j] = Integer.parseInt(s[j]);
            }
        }
        int[] order = new int[1000];
        s = br.readLine().split(" ");
        for (int i = 0; i < k; i++) {
            order[i] = Integer.parseInt(s[i]) - 1;
        }

        int[] dice = new int[7];
        StringBuilder sb = new StringBuilder();
        for (int t = 0; t < k; t++) {
            int d = order[t];
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny >= 0 && nx >= 0 && ny < n && nx < m) {
                int[] temp = dice.clone();
                for (int i = 1; i <= 6; i++) {
                    dice[i] = temp[next[d][i]];
                }
                y = ny;
                x = nx;
                if (map[y][x] != 0) {
                    dice[6] = map[y][x];
                    map[y][x] = 0;
                } else {
                    map[y][x] = dice[6];
                }
                sb.append(dice[1]).append("\n");
            }
        }
        System.out.print(sb);
    }
}
