#include <cstring>
#include <iostream>
#define MAX 22
using namespace std;

struct DICE {
    int u, d, n, s, e, w;
};

int N, M, K, Cnt;
int A[MAX][MAX];
bool Visit[MAX][MAX];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int Right[] = {2, 3, 1, 0};
int Left[] = {3, 2, 0, 1};
DICE Dice = {1, 6, 2, 5, 3, 4};

bool OOB(int x, int y) {
    return x < 1 || y < 1 || x > N || y > M;
}

void DFS(int x, int y) {
    Visit[x][y] = true;
    Cnt++;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (OOB(nx, ny) || Visit[nx][ny]) continue;
        if (A[nx][ny] == A[x][y]) DFS(nx, ny);
    }
}

void Roll(int dir) {
    DICE t = Dice;
    if (dir == 0) Dice = {t.w, t.e, t.n, t.s, t.u, t.d};
    if (dir == 1) Dice = {t.e, t.w, t.n, t.s, t.d, t.u};
    if (dir == 2) Dice = {t.n, t.s, t.d, t.u, t.e, t.w};
    if (dir == 3) Dice = {t.s, t.n, t.u, t.d, t.e, t.w};
}

void Input() {
    cin >> N >> M >> K;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= M; j++) {
            cin >> A[i][j];
        }
    }
}

void Solve() {
    int x = 1;
    int y = 1;
    int dir = 0;
    int Answer = 0;
    for (int k = 0; k < K; k++) {
        if (OOB(x + dx[dir], y + dy[dir])) dir ^= 1;
        x += dx[dir];
        y += dy[dir];
        Roll(dir);
        memset(Visit, false, sizeof(Visit));
        Cnt = 0;
        DFS(x, y);
        Answer += Cnt * A[x][y];
        if (Dice.d > A[x][y]) dir = Right[dir];
        else if (Dice.d < A[x][y]) dir = Left[dir];
    }
    cout << Answer << '\n';
}

int main(void) {
    Input();
    Solve();
    return 0;
}
