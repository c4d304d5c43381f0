#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Horse {
    int x, y, d;
};

int n, k;
int color[14][14];
vector<int> pile[14][14];
Horse horse[11];
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

bool blocked(int x, int y) {
    if (x < 1 || y < 1 || x > n || y > n) return true;
    return color[x][y] == 2;
}

void go(int id) {
    int x = horse[id].x, y = horse[id].y, d = horse[id].d;
    int nx = x + dx[d], ny = y + dy[d];
    if (blocked(nx, ny)) {
        d = (d % 2 == 1) ? d + 1 : d - 1;
        horse[id].d = d;
        nx = x + dx[d];
        ny = y + dy[d];
        if (blocked(nx, ny)) return;
    }
    int pos = 0;
    while (pile[x][y][pos] != id) pos++;
    vector<int> load(pile[x][y].begin() + pos, pile[x][y].end());
    pile[x][y].resize(pos);
    if (color[nx][ny] == 1) reverse(load.begin(), load.end());
    for (int h : load) {
        pile[nx][ny].push_back(h);
        horse[h].x = nx;
        horse[h].y = ny;
    }
}

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> color[i][j];
    for (int i = 1; i <= k; i++) {
        cin >> horse[i].x >> horse[i].y >> horse[i].d;
        pile[horse[i].x][horse[i].y].push_back(i);
    }
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 1; i <= k; i++) {
            go(i);
            if (pile[horse[i].x][horse[i].y].size() >= 4) {
                cout << turn << '\n';
                return 0;
            }
        }
    }
    cout << -1 << '\n';
    return 0;
}
