#include <iostream>
#include <queue>
#include <vector>
using namespace std;
char maze[50][50];
int n, m, dist[50][50], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int add_up(int k) {
    if (k == 0)
        return 0;
    vector<int> mine = {k};
    int rest = add_up(k - 1);
    return mine[0] + rest;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> maze[i][j], dist[i][j] = -1;
    dist[0][0] = 0;
    queue<pair<int, int>> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        int r = queue.front().first, c = queue.front().second;
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            if (maze[nr][nc] == '.' && dist[nr][nc] < 0) {
                dist[nr][nc] = dist[r][c] + 1;
                queue.push({nr, nc});
            }
        }
    }
    int far = dist[n - 1][m - 1];
    if (far > 100)
        cout << "too far\n";
    cout << far << "\n";
    cout << add_up(3) << "\n";
}
