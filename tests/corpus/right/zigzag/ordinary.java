import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(new StringTokenizer(br.readLine()).nextToken());
        char[] moves = br.readLine().trim().toCharArray();

        // last[d] is the largest number on diagonal d; rows and columns count from 1.
        long[] last = new long[2 * n];
        for (int d = 1; d < 2 * n; d++) last[d] = last[d - 1] + n - Math.abs(n - d);

        int row = 1, col = 1;
        long sum = 1;
        for (char move : moves) {
            switch (move) {
                case 'U': row--; break;
                case 'D': row++; break;
                case 'L': col--; break;
                case 'R': col++; break;
            }
            int d = row + col - 1;
            sum += last[d] - (Math.min(d, n) - (d % 2 == 0 ? row : col));
        }
        System.out.println(sum);
    }
}
