#include <cstring>
#include <iostream>
using namespace std;

int N, M;
int height[300][300];
int water[300][300];
bool vis[300][300];
const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

void dfs(int y, int x) {
    vis[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (height[ny][nx] > 0 && !vis[ny][nx]) dfs(ny, nx);
    }
}

void melt() {
    for (int y = 1; y < N - 1; y++) {
        for (int x = 1; x < M - 1; x++) {
            water[y][x] = 0;
            if (height[y][x] == 0) continue;
            for (int i = 0; i < 4; i++) {
                if (height[y + dy[i]][x + dx[i]] == 0) water[y][x]++;
            }
        }
    }
    for (int y = 1; y < N - 1; y++) {
        for (int x = 1; x < M - 1; x++) {
            height[y][x] -= water[y][x];
            if (height[y][x] < 0) height[y][x] = 0;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) cin >> height[y][x];

    int year = 0;
    while (true) {
        melt();
        year++;
        memset(vis, false, sizeof(vis));
        int pieces = 0;
        for (int y = 1; y < N - 1; y++) {
            for (int x = 1; x < M - 1; x++) {
                if (height[y][x] > 0 && !vis[y][x]) {
                    dfs(y, x);
                    pieces++;
                }
            }
        }
        if (pieces == 0) {
            year = 0;
            break;
        }
        if (pieces >= 2) break;
    }
    cout << year << endl;
    return 0;
}
