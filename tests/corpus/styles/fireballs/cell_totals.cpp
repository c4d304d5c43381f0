#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Fire {
    int r, c, m, s, d;
};

int n, m, k;
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int cnt[50][50];
int mass[50][50];
int speed[50][50];
int kind[50][50];
vector<Fire> v;

void moveAll() {
    memset(cnt, 0, sizeof(cnt));
    memset(mass, 0, sizeof(mass));
    memset(speed, 0, sizeof(speed));
    memset(kind, 0, sizeof(kind));
    for (Fire &f : v) {
        f.r = (f.r + dr[f.d] * f.s + n * 1000) % n;
        f.c = (f.c + dc[f.d] * f.s + n * 1000) % n;
        cnt[f.r][f.c]++;
        mass[f.r][f.c] += f.m;
        speed[f.r][f.c] += f.s;
        kind[f.r][f.c] |= 1 << (f.d % 2);
    }
}

void splitAll() {
    vector<Fire> tmp;
    for (Fire f : v) {
        if (cnt[f.r][f.c] == 1) tmp.push_back(f);
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (cnt[i][j] < 2) continue;
            int nm = mass[i][j] / 5;
            int ns = speed[i][j] / cnt[i][j];
            if (nm == 0) continue;
            for (int d = 0; d < 4; d++) {
                if (kind[i][j] == 3) tmp.push_back({i, j, nm, ns, d * 2 + 1});
                else tmp.push_back({i, j, nm, ns, d * 2});
            }
        }
    }
    v = tmp;
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m >> k;
    for (int i = 0; i < m; i++) {
        Fire f;
        cin >> f.r >> f.c >> f.m >> f.s >> f.d;
        f.r--;
        f.c--;
        v.push_back(f);
    }
    while (k--) {
        moveAll();
        splitAll();
    }
    int ans = 0;
    for (Fire f : v) ans += f.m;
    cout << ans;
}
