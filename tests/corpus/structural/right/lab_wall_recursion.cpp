#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, m, ans;
int lab[8][8];
int test[8][8];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};
vector<pair<int, int>> blanks;

int spread() {
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            test[i][j] = lab[i][j];
            if (lab[i][j] == 2) q.push({i, j});
        }
    }
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (test[nx][ny] == 0) {
                test[nx][ny] = 2;
                q.push({nx, ny});
            }
        }
    }
    int safe = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (test[i][j] == 0) safe++;
    return safe;
}

void build(int from, int cnt) {
    if (cnt == 3) {
        int now = spread();
        if (now > ans) ans = now;
        return;
    }
    for (int k = from; k < (int)blanks.size(); k++) {
        int x = blanks[k].first;
        int y = blanks[k].second;
        lab[x][y] = 1;
        build(k + 1, cnt + 1);
        lab[x][y] = 0;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &lab[i][j]);
            if (lab[i][j] == 0) blanks.push_back({i, j});
        }
    }
    build(0, 0);
    printf("%d\n", ans);
}
