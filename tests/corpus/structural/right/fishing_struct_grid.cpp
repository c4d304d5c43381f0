#include <cstring>
#include <iostream>
using namespace std;

struct Shark {
    int speed, dir, size;
};

int R, C, M;
Shark pool[101][101];
Shark tmp[101][101];
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};
int back_dir[5] = {0, 2, 1, 4, 3};
int total = 0;

void catchShark(int col) {
    for (int r = 1; r <= R; r++) {
        if (pool[r][col].size > 0) {
            total += pool[r][col].size;
            pool[r][col].size = 0;
            break;
        }
    }
}

void moveSharks() {
    memset(tmp, 0, sizeof(tmp));
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            if (pool[i][j].size == 0) continue;
            Shark s = pool[i][j];
            int r = i, c = j, d = s.dir;
            int steps = s.speed;
            if (d <= 2) steps %= 2 * (R - 1);
            else steps %= 2 * (C - 1);
            for (int k = 0; k < steps; k++) {
                if (r + dr[d] < 1 || r + dr[d] > R || c + dc[d] < 1 || c + dc[d] > C) {
                    d = back_dir[d];
                }
                r += dr[d];
                c += dc[d];
            }
            s.dir = d;
            if (tmp[r][c].size < s.size) {
                tmp[r][c] = s;
            }
        }
    }
    memcpy(pool, tmp, sizeof(pool));
}

int main() {
    cin >> R >> C >> M;
    for (int i = 0; i < M; i++) {
        int r, c, s, d, z;
        cin >> r >> c >> s >> d >> z;
        pool[r][c] = {s, d, z};
    }
    for (int man = 1; man <= C; man++) {
        catchShark(man);
        moveSharks();
    }
    cout << total << "\n";
    return 0;
}
