#include <stdio.h>

int a[55][55];

int main(void) {
    int n, m, r, c, d;
    int i, j;
    int cnt = 0;

    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= m; j++) {
            scanf("%d", &a[i][j]);
        }
    }
    r++;
    c++;

    while (1) {
        if (a[r][c] == 0) {
            a[r][c] = 2;
            cnt++;
        }
        if (a[r - 1][c] && a[r + 1][c] && a[r][c - 1] && a[r][c + 1]) {
            if (d == 0) r++;
            else if (d == 1) c--;
            else if (d == 2) r--;
            else c++;
            if (a[r][c] == 1) break;
            continue;
        }
        switch (d) {
        case 0:
            d = 3;
            if (a[r][c - 1] == 0) c--;
            break;
        case 1:
            d = 0;
            if (a[r - 1][c] == 0) r--;
            break;
        case 2:
            d = 1;
            if (a[r][c + 1] == 0) c++;
            break;
        case 3:
            d = 2;
            if (a[r + 1][c] == 0) r++;
            break;
        }
    }
    printf("%d\n", cnt);
    return 0;
}
