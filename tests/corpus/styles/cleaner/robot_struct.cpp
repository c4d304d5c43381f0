#include <iostream>
#include <vector>
using namespace std;

struct Robot {
    int y, x, d;
};

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
int n, m;
vector<vector<int>> board;

bool hasDirty(int y, int x) {
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i];
        int nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        if (board[ny][nx] == 0) return true;
    }
    return false;
}

int main() {
    Robot r;
    cin >> n >> m;
    cin >> r.y >> r.x >> r.d;
    board.assign(n, vector<int>(m));
    for (auto &row : board) {
        for (auto &v : row) {
            cin >> v;
        }
    }

    int cnt = 0;
    while (true) {
        if (board[r.y][r.x] == 0) {
            board[r.y][r.x] = -1;
            cnt++;
        }
        if (hasDirty(r.y, r.x)) {
            r.d = (r.d + 3) % 4;
            if (board[r.y + dy[r.d]][r.x + dx[r.d]] == 0) {
                r.y += dy[r.d];
                r.x += dx[r.d];
            }
        } else {
            int b = (r.d + 2) % 4;
            if (board[r.y + dy[b]][r.x + dx[b]] == 1) break;
            r.y += dy[b];
            r.x += dx[b];
        }
    }
    cout << cnt << endl;
}
