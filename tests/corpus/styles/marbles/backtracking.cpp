#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

struct Pos {
    int y, x;
};

const int INF = 987654321;
int N, M;
int ans = INF;
string board[10];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

bool go(Pos &p, Pos other, int d) {
    while (true) {
        int ny = p.y + dy[d];
        int nx = p.x + dx[d];
        if (board[ny][nx] == '#') return false;
        if (ny == other.y && nx == other.x) return false;
        if (board[ny][nx] == 'O') {
            p = {0, 0};
            return true;
        }
        p = {ny, nx};
    }
}

bool redFirst(Pos r, Pos b, int d) {
    if (d == 0) return r.x > b.x;
    if (d == 1) return r.y > b.y;
    if (d == 2) return r.x < b.x;
    return r.y < b.y;
}

void dfs(Pos red, Pos blue, int cnt, int last) {
    if (cnt > 10 || cnt >= ans) return;
    for (int d = 0; d < 4; d++) {
        if (d == last) continue;
        Pos r = red;
        Pos b = blue;
        bool rOut, bOut;
        if (redFirst(r, b, d)) {
            rOut = go(r, b, d);
            bOut = go(b, r, d);
        } else {
            bOut = go(b, r, d);
            rOut = go(r, b, d);
        }
        if (bOut) continue;
        if (rOut) {
            ans = min(ans, cnt);
            return;
        }
        dfs(r, b, cnt + 1, d);
    }
}

int main() {
    Pos red = {0, 0};
    Pos blue = {0, 0};
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        cin >> board[i];
        for (int j = 0; j < M; j++) {
            if (board[i][j] == 'R') red = {i, j};
            if (board[i][j] == 'B') blue = {i, j};
        }
    }
    dfs(red, blue, 1, -1);
    if (ans == INF) ans = -1;
    cout << ans << '\n';
    return 0;
}
