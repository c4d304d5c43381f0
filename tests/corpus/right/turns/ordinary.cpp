#include <iostream>
#include <string>
using namespace std;

// Distance walked east, south, west and north.
long long walked[4];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, T;
    cin >> n >> T;
    int dir = 0, last = 0;
    for (int i = 0; i < n; i++) {
        int t;
        string side;
        cin >> t >> side;
        walked[dir] += t - last;
        last = t;
        if (side == "right") dir = (dir + 1) % 4;
        else dir = (dir + 3) % 4;
    }
    walked[dir] += T - last;
    long long x = walked[0] - walked[2];
    long long y = walked[3] - walked[1];
    cout << x << " " << y << "\n";
    return 0;
}
