#include <stdio.h>

int R, C, T;
int a[52][52];
int add[52][52];
int top, bot;
int dr[4] = {1, -1, 0, 0};
int dc[4] = {0, 0, 1, -1};

void spread() {
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) {
            if (a[r][c] <= 0) continue;
            int v = a[r][c] / 5;
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k];
                int nc = c + dc[k];
                if (nr < 1 || nr > R || nc < 1 || nc > C) continue;
                if (a[nr][nc] == -1) continue;
                add[nr][nc] += v;
                add[r][c] -= v;
            }
        }
    }
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            a[i][j] += add[i][j];
            add[i][j] = 0;
        }
    }
}

void wind() {
    // 위쪽
    for (int i = top - 1; i > 1; i--) a[i][1] = a[i - 1][1];
    for (int j = 1; j < C; j++) a[1][j] = a[1][j + 1];
    for (int i = 1; i < top; i++) a[i][C] = a[i + 1][C];
    for (int j = C; j > 2; j--) a[top][j] = a[top][j - 1];
    a[top][2] = 0;

    // 아래쪽
    for (int i = bot + 1; i < R; i++) a[i][1] = a[i + 1][1];
    for (int j = 1; j < C; j++) a[R][j] = a[R][j + 1];
    for (int i = R; i > bot; i--) a[i][C] = a[i - 1][C];
    for (int j = C; j > 2; j--) a[bot][j] = a[bot][j - 1];
    a[bot][2] = 0;
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == -1) bot = i;
        }
    }
    top = bot - 1;
    while (T--) {
        spread();
        wind();
    }
    int sum = 0;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            if (a[i][j] != -1) sum += a[i][j];
        }
    }
    printf("%d\n", sum);
    return 0;
}
