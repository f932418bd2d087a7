from pubdice import Match


def played(game, moves, players=("Ann", "Bob"), **rules):
    """A match after some moves, which are parted by semicolons."""
    match = Match(game, players, **rules)
    for line in filter(str.strip, moves.split(";")):
        name, _, move = line.rpartition(":")
        match.play(move, player=name or None)
    return match


def scores(match):
    return list(match.scores.values())


def open_moves(match, player=None):
    return [str(move) for move in match.moves(player)]
