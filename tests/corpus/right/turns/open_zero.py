(_, end), *turns = map(str.split, open(0))  # noqa: SIM115
place, heading = int(end), 1
for t, side in turns:
    turned = heading * (1j if side == "left" else -1j)
    place += (turned - heading) * (int(end) - int(t))
    heading = turned
print(int(place.real), int(place.imag))
