import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int[] time = new int[n + 2];
        boolean[] left = new boolean[n + 2];
        time[n + 1] = Integer.parseInt(st.nextToken());
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            time[i] = Integer.parseInt(st.nextToken());
            left[i] = st.nextToken().equals("left");
        }
        int x = 0, y = 0, angle = 0;
        for (int i = 1; i <= n + 1; i++) {
            int length = time[i] - time[i - 1];
            switch (angle) {
                case 0: x += length; break;
                case 90: y += length; break;
                case 180: x -= length; break;
                default: y -= length;
            }
            angle = (angle + (left[i] ? 90 : 270)) % 360;
        }
        System.out.println(x + " " + y);
    }
}
