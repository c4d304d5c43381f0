#include <iostream>
#include <string>
using namespace std;

long long n;

// The lower half is the upper half turned round and counted from the end.
long long value(int r, int c) {
    if (r + c >= n) return n * n + 1 - value(n - 1 - r, n - 1 - c);
    long long d = r + c;
    long long before = d * (d + 1) / 2;
    return before + 1 + (d % 2 == 1 ? r : c);
}

int main() {
    int k;
    string moves;
    cin >> n >> k >> moves;
    int r = 0, c = 0;
    long long sum = 1;
    for (int i = 0; i < k; i++) {
        if (moves[i] == 'U') r--;
        if (moves[i] == 'D') r++;
        if (moves[i] == 'L') c--;
        if (moves[i] == 'R') c++;
        sum += value(r, c);
    }
    cout << sum << "\n";
    return 0;
}
