#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n, m, r, c, k;
    cin >> n >> m >> r >> c >> k;
    // A border of -1 stands for the edge.
    vector<vector<int>> board(n + 2, vector<int>(m + 2, -1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> board[i][j];
    r++;
    c++;
    // Top, the faces that lead in directions 1 to 4, bottom.
    int die[6] = {};
    for (int d; k-- && cin >> d;) {
        int nr = r + (d == 4) - (d == 3), nc = c + (d == 1) - (d == 2);
        int &cell = board[nr][nc];
        if (cell < 0) continue;
        r = nr;
        c = nc;
        int back = d % 2 ? d + 1 : d - 1;
        swap(die[0], die[back]);
        swap(die[back], die[5]);
        swap(die[5], die[d]);
        if (cell) {
            die[5] = cell;
            cell = 0;
        } else {
            cell = die[5];
        }
        cout << die[0] << endl;
    }
}
