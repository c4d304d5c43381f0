#include <cstdio>

int board[20][20];
int face[7];  // by label; opposite labels add up to 7
int dr[5] = {0, 0, 0, -1, 1};
int dc[5] = {0, 1, -1, 0, 0};

int main() {
    int n, m, r, c, k;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    int top = 1, north = 2, east = 3;
    while (k--) {
        int cmd;
        scanf("%d", &cmd);
        int nr = r + dr[cmd], nc = c + dc[cmd];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        r = nr;
        c = nc;
        int old = top;
        if (cmd == 1) { top = 7 - east; east = old; }
        if (cmd == 2) { top = east; east = 7 - old; }
        if (cmd == 3) { top = 7 - north; north = old; }
        if (cmd == 4) { top = north; north = 7 - old; }
        if (board[r][c] == 0) {
            board[r][c] = face[7 - top];
        } else {
            face[7 - top] = board[r][c];
            board[r][c] = 0;
        }
        printf("%d\n", face[top]);
    }
    return 0;
}
