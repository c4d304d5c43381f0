#include <stdio.h>
char maze[8][8];
int n, m, dist[8][8], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
struct cell { int r, c; } queue[64];

int add_up(int k) {
    if (k == 0)
        return 0;
    int mine[1] = {k};
    int rest = add_up(k - 1);
    return mine[0] + rest;
}

int main(void) {
    int head = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", maze[i]);
        for (int j = 0; j < m; j++)
            dist[i][j] = -1;
    }
    dist[0][0] = 0;
    while (head < tail) {
        int r = queue[head].r, c = queue[head].c;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            if (maze[nr][nc] == '.' && dist[nr][nc] < 0) {
                dist[nr][nc] = dist[r][c] + 1;
                queue[tail++] = (struct cell){nr, nc};
            }
        }
    }
    int far = dist[n - 1][m - 1];
    if (far > 100)
        puts("too far");
    printf("%d\n", far);
    printf("%d\n", add_up(3));
    return 0;
}
