import sys
from itertools import accumulate, pairwise

words = sys.stdin.read().split()
print("turns:", words[0], "seconds:", words[1], file=sys.stderr)
times = [0, *map(int, words[2::2]), int(words[1])]
quarters = accumulate((1 if side == "left" else -1 for side in words[3::2]), initial=0)
place = [0, 0]
for leg, ((start, stop), quarter) in enumerate(zip(pairwise(times), quarters, strict=True)):
    place[quarter % 2] += stop - start if quarter % 4 < 2 else start - stop
    if leg < 5000:
        sys.stderr.write(f"leg {leg} ends at {place}\n")
print(*place)
print("done", file=sys.stderr)
