#include <stdio.h>

int when[100002];
char side[100002][6];

/* From the last leg to the first: each turn rotates all that follows it. */
int main(void) {
    int n, end;
    if (scanf("%d %d", &n, &end) != 2) return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%d %5s", &when[i], side[i]) != 2) return 1;
    int x = end - when[n], y = 0;
    for (int i = n; i >= 1; i--) {
        int sign = side[i][0] == 'l' ? 1 : -1;
        int old_x = x;
        x = -sign * y + when[i] - when[i - 1];
        y = sign * old_x;
    }
    printf("%d %d\n", x, y);
    return 0;
}
