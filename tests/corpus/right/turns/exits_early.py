n, end = map(int, input().split())
if n == 0:
    print(end, 0)
    exit()

LEFT_OF = {"E": "N", "N": "W", "W": "S", "S": "E"}
RIGHT_OF = {after: before for before, after in LEFT_OF.items()}
walked = dict.fromkeys("ENWS", 0)
facing, now = "E", 0
while True:
    t, side = input().split() if n else (end, None)
    walked[facing] += int(t) - now
    if side is None:
        print(walked["E"] - walked["W"], walked["N"] - walked["S"])
        exit(0)
    facing = (LEFT_OF if side == "left" else RIGHT_OF)[facing]
    now = int(t)
    n -= 1
