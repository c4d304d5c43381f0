import java.util.*;

public class Main {
    static int n;
    static int[][] map;
    static char[] turn = new char[10101];
    static List<int[]> snake = new ArrayList<>();
    static int[] dx = {0, -1, 0, 1};
    static int[] dy = {1, 0, -1, 0};

    static boolean isFinish(int x, int y) {
        if (x < 1 || y < 1 || x > n || y > n) {
            return true;
        }
        for (int i = 0; i < snake.size(); i++) {
            int[] p = snake.get(i);
            if (p[0] == x && p[1] == y) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n + 1][n + 1];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt();
            int b = sc.nextInt();
            map[a][b] = 1;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int t = sc.nextInt();
            turn[t] = sc.next().charAt(0);
        }

        int x = 1;
        int y = 1;
        int d = 0;
        int time = 0;
        snake.add(new int[] {x, y});
        while (true) {
            time++;
            x += dx[d];
            y += dy[d];
            if (isFinish(x, y)) {
                break;
            }
            snake.add(new int[] {x, y});
            if (map[x][y] == 1) {
                map[x][y] = 0;
            } else {
                snake.remove(0);
            }
            if (turn[time] == 'L') {
                d++;
                if (d == 4) d = 0;
            } else if (turn[time] == 'D') {
                d--;
                if (d == -1) d = 3;
            }
        }
        System.out.println(time);
    }
}
