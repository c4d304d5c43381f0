#include <iostream>
using namespace std;

bool apple[101][101];
int entered[101][101];  // 1 + the second at which the head was last here, or 0
char turnAt[10001];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> l;
    while (l--) {
        int x;
        cin >> x;
        cin >> turnAt[x];
    }
    int r = 1, c = 1, d = 0, length = 1, t = 1;
    entered[1][1] = 1;
    for (;; t++) {
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        if (entered[r][c] > t - length) break;
        entered[r][c] = t + 1;
        if (apple[r][c]) {
            apple[r][c] = false;
            length++;
        }
        if (t <= 10000 && turnAt[t]) d = (d + (turnAt[t] == 'D' ? 1 : 3)) % 4;
    }
    cout << t << "\n";
}
