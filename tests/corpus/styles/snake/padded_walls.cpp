#include <deque>
#include <iostream>
#include <queue>
using namespace std;

int N, K, L;
int arr[102][102];
bool apple[102][102];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};
deque<pair<int, int>> dq;
queue<pair<int, char>> cmd;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    cin >> N >> K;
    for (int i = 0; i <= N + 1; i++) {
        arr[0][i] = 1;
        arr[N + 1][i] = 1;
        arr[i][0] = 1;
        arr[i][N + 1] = 1;
    }
    for (int i = 0; i < K; i++) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> L;
    for (int i = 0; i < L; i++) {
        int t;
        char c;
        cin >> t >> c;
        cmd.push({t, c});
    }

    int dir = 1;
    int ans = 0;
    dq.push_front({1, 1});
    arr[1][1] = 1;
    while (1) {
        ans++;
        int ny = dq.front().first + dy[dir];
        int nx = dq.front().second + dx[dir];
        if (arr[ny][nx]) break;
        arr[ny][nx] = 1;
        dq.push_front({ny, nx});
        if (apple[ny][nx]) {
            apple[ny][nx] = false;
        } else {
            arr[dq.back().first][dq.back().second] = 0;
            dq.pop_back();
        }
        if (!cmd.empty() && cmd.front().first == ans) {
            if (cmd.front().second == 'D') dir = (dir + 1) % 4;
            else dir = (dir + 3) % 4;
            cmd.pop();
        }
    }
    cout << ans << "\n";
    return 0;
}
