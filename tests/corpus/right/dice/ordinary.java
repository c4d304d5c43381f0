import java.util.Scanner;

public class Main {
    static class Die {
        int top, bottom, north, south, east, west;

        void roll(int command) {
            int t = top;
            switch (command) {
                case 1: top = west; west = bottom; bottom = east; east = t; break;
                case 2: top = east; east = bottom; bottom = west; west = t; break;
                case 3: top = south; south = bottom; bottom = north; north = t; break;
                case 4: top = north; north = bottom; bottom = south; south = t; break;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int row = sc.nextInt(), col = sc.nextInt();
        int k = sc.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) map[i][j] = sc.nextInt();
        Die die = new Die();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < k; i++) {
            int command = sc.nextInt();
            if (command == 1 && col < m - 1) col++;
            else if (command == 2 && col > 0) col--;
            else if (command == 3 && row > 0) row--;
            else if (command == 4 && row < n - 1) row++;
            else continue;
            die.roll(command);
            if (map[row][col] == 0) {
                map[row][col] = die.bottom;
            } else {
                die.bottom = map[row][col];
                map[row][col] = 0;
            }
            sb.append(die.top).append('\n');
        }
        System.out.print(sb);
    }
}
