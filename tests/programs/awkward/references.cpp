#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <tuple>
#include <vector>
#define all(v) v.begin(), v.end()
#define X first
using namespace std;
const int N = 2, M = N + 1;
int total;
struct Counter {
    int count = 0;
    static const int STEP = 2;
    Counter &operator++() { count += STEP; return *this; }
    bool operator<(const Counter &other) const { return count < other.count; }
};
int grow() { total += 10; return 1; }
unique_ptr<int> made(int n) { auto it = make_unique<int>(n); return it; }
int sum(int rows[][M], int &n) { return rows[0][n++] + rows[1][0]; }
int main() {
    const int side = M * 2;
    array<int, side> cells{};
    int grid[N][M] = {{1, 2, 3}, {4}}, n = 1, a, b;
    map<pair<int, int>, string> names;
    vector<int> v = {3, n, 2}, w(n + 1, n);
    vector<bool> on(3);
    auto bit = on[n];
    bit = true;
    names[{n, 2}] += 'x';
    for (auto it = names.begin(); it != names.end(); it++) cout << it->X.X << it->second;
    for (auto &[key, name] : names) name = name + "y";
    stringstream words("1 2 3");
    while (words >> a && a < 2) cells.at(a)++;
    tie(a, b) = make_pair(n, total + grow());
    sort(all(v), [&](int x, int y) { return x * n > y; });
    (n > 0 ? a : b) = max({a, b, N});
    int &cell = grid[1][n];
    cell = sum(grid, n) + n;
    if (side >> n) w = move(v);
    if (auto found = names.find({1, 2}); found != names.end()) cout << found->second;
    Counter counter;
    ++counter;
    auto owned = made(n);
    cout << total << grow() << total << a << b << on[1] << cell << *owned << counter.count << w[0] << v.size() << endl;
    return a < 0 || b > (99);
}
