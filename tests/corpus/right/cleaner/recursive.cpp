#include <iostream>
using namespace std;

enum { DIRTY, WALL, CLEAN };
int room[50][50];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int clean(int r, int c, int d) {
    int here = room[r][c] == DIRTY;
    room[r][c] = CLEAN;
    for (int i = 0; i < 4; i++) {
        d = (d + 3) % 4;
        if (room[r + dr[d]][c + dc[d]] == DIRTY) return here + clean(r + dr[d], c + dc[d], d);
    }
    if (room[r - dr[d]][c - dc[d]] == WALL) return here;
    return here + clean(r - dr[d], c - dc[d], d);
}

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> room[i][j];
    cout << clean(r, c, d) << "\n";
}
