#include <cstdio>
int n, height[40][40];
bool seen[40][40];

int spread(int r, int c, int level) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (seen[r][c] || height[r][c] > level) return 0;
    seen[r][c] = true;
    int size = 1 + spread(r + 1, c, level) + spread(r - 1, c, level);
    return size + spread(r, c + 1, level) + spread(r, c - 1, level);
}

int main() {
    int questions, level;
    scanf("%d %d", &n, &questions);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &height[r][c]);
    while (questions--) {
        scanf("%d", &level);
        printf("%d\n", spread(0, 0, level));
    }
}
