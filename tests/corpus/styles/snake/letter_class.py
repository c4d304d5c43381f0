move = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}
left = {"E": "N", "N": "W", "W": "S", "S": "E"}
right = {"E": "S", "S": "W", "W": "N", "N": "E"}


class Snake:
    def __init__(self):
        self.body = [[1, 1]]
        self.way = "E"

    def go(self):
        y, x = self.body[0]
        head = [y + move[self.way][0], x + move[self.way][1]]
        if min(head) < 1 or max(head) > N:
            return False
        if head in self.body:
            return False
        self.body.insert(0, head)
        if head in apples:
            apples.remove(head)
        else:
            self.body.pop()
        return True


N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
order = {}
for _ in range(L):
    X, C = input().split()
    order[int(X)] = C

snake = Snake()
sec = 1
while snake.go():
    if sec in order:
        if order[sec] == "D":
            snake.way = right[snake.way]
        else:
            snake.way = left[snake.way]
    sec += 1
print(sec)
