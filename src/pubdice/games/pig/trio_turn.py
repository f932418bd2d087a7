"""How the expert plays one turn of Pig for three.

`ends[next, last, score]` holds two chances of winning once a turn has ended on these scores: that
of its player, and that of the next. The last player has the rest.
"""

from pubdice.solve.solution import EQUAL, Array

OWN, NEXT, HOLDS, OWN_ROLLING, NEXT_ROLLING = COLUMNS = range(5)


def follow_turn(row: Array, score: int, mixed_at: int, mixed: float, work: Array) -> None:
    """Fill in `work[points]`: both chances, the chance of holding, and both chances on rolling.

    The proof and the engine compile this. Hints run it as it is, and so need not load Numba.
    """
    needed = len(row) - score
    for points in range(needed, needed + 6):
        work[points, OWN], work[points, NEXT], work[points, HOLDS] = 1.0, 0.0, 1.0
    for points in range(needed - 1, -1, -1):
        own, following = row[score, OWN], row[score, NEXT]
        for face in range(6, 1, -1):
            own += work[points + face, OWN]
            following += work[points + face, NEXT]
        own, following, total = own * (1 / 6), following * (1 / 6), score + points
        work[points, OWN_ROLLING], work[points, NEXT_ROLLING], holds = own, following, 0.0
        if points == mixed_at:
            holds = mixed
            own += mixed * (row[total, OWN] - own)
            following += mixed * (row[total, NEXT] - following)
        elif points and row[total, OWN] >= own - EQUAL:
            own, following, holds = row[total, OWN], row[total, NEXT], 1.0
        work[points, OWN], work[points, NEXT], work[points, HOLDS] = own, following, holds
