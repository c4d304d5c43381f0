# The sums of 1, δ and δ² over some of the visits.

ctypedef struct Sums:
    long long count
    long long linear
    long long square
