import java.io.*;
import java.util.*;

public class Main {
    static int n, k;
    static int[] belt;
    static boolean[] robot;

    static void turn() {
        int last = belt[2 * n - 1];
        for (int i = 2 * n - 1; i > 0; i--) {
            belt[i] = belt[i - 1];
        }
        belt[0] = last;
        for (int i = n - 1; i > 0; i--) {
            robot[i] = robot[i - 1];
        }
        robot[0] = false;
        robot[n - 1] = false;
    }

    static void walk() {
        for (int i = n - 2; i >= 0; i--) {
            if (!robot[i]) continue;
            if (!robot[i + 1] && belt[i + 1] > 0) {
                robot[i] = false;
                robot[i + 1] = true;
                belt[i + 1]--;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        k = Integer.parseInt(st.nextToken());
        belt = new int[2 * n];
        robot = new boolean[n];
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 2 * n; i++) {
            belt[i] = Integer.parseInt(st.nextToken());
        }

        int stage = 0;
        while (true) {
            stage++;
            turn();
            walk();
            if (belt[0] > 0) {
                robot[0] = true;
                belt[0]--;
            }
            int zero = 0;
            for (int i = 0; i < 2 * n; i++) {
                if (belt[i] == 0) zero++;
            }
            if (zero >= k) break;
        }
        System.out.println(stage);
    }
}
