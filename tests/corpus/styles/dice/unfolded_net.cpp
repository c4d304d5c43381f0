#include <cstdio>

int N, M, X, Y, K;
int MAP[20][20];
int net[4][3];
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

bool inRange(int x, int y) {
    return 0 <= x && x < N && 0 <= y && y < M;
}

void roll(int d) {
    int tmp = net[3][1];
    if (d == 1) {
        net[3][1] = net[1][2];
        net[1][2] = net[1][1];
        net[1][1] = net[1][0];
        net[1][0] = tmp;
    } else if (d == 2) {
        net[3][1] = net[1][0];
        net[1][0] = net[1][1];
        net[1][1] = net[1][2];
        net[1][2] = tmp;
    } else if (d == 3) {
        net[3][1] = net[0][1];
        net[0][1] = net[1][1];
        net[1][1] = net[2][1];
        net[2][1] = tmp;
    } else {
        for (int i = 3; i > 0; i--) {
            net[i][1] = net[i - 1][1];
        }
        net[0][1] = tmp;
    }
}

int main() {
    scanf("%d %d %d %d %d", &N, &M, &X, &Y, &K);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            scanf("%d", &MAP[i][j]);
        }
    }
    while (K--) {
        int d;
        scanf("%d", &d);
        int nx = X + dx[d];
        int ny = Y + dy[d];
        if (!inRange(nx, ny)) continue;
        roll(d);
        if (MAP[nx][ny] == 0) {
            MAP[nx][ny] = net[3][1];
        } else {
            net[3][1] = MAP[nx][ny];
            MAP[nx][ny] = 0;
        }
        printf("%d\n", net[1][1]);
        X = nx;
        Y = ny;
    }
    return 0;
}
