#include <iostream>
#include <vector>
using namespace std;

vector<int> parent;  // a root holds minus the size of its region

int root(int a) { return parent[a] < 0 ? a : parent[a] = root(parent[a]); }

void join(int a, int b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    parent[a] += parent[b];
    parent[b] = a;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> board(n * m);
    parent.assign(n * m, -1);
    for (int i = 0; i < n * m; i++) {
        cin >> board[i];
        if (i % m && board[i - 1] == board[i]) join(i - 1, i);
        if (i >= m && board[i - m] == board[i]) join(i - m, i);
    }
    int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    int side[4] = {3, 5, 4, 2};  // east, south, west, north
    int bottom = 6, r = 0, c = 0, d = 0, score = 0;
    while (k--) {
        if (r + dr[d] < 0 || r + dr[d] >= n || c + dc[d] < 0 || c + dc[d] >= m) d ^= 2;
        r += dr[d];
        c += dc[d];
        int leading = side[d];
        side[d] = 7 - bottom;
        side[d ^ 2] = bottom;
        bottom = leading;
        int b = board[r * m + c];
        score -= b * parent[root(r * m + c)];
        if (bottom > b) d = (d + 1) % 4;
        if (bottom < b) d = (d + 3) % 4;
    }
    cout << score << "\n";
}
