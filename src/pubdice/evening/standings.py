"""Who is winning the evening, and who owes tokens to whom."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from pubdice.evening.table_game import Play


class Standing(NamedTuple):
    played: int = 0
    wins: Fraction = Fraction()
    tokens: Fraction = Fraction()


class Debt(NamedTuple):
    debtor: int
    creditor: int
    tokens: Fraction


Standings = Mapping[int, Standing]


def including(standings: Standings, play: Play | None) -> Standings:
    """The standings with one more game, if it was finished.

    Each player puts in the stake and the winners share the pot. If nobody wins, nobody pays.
    """
    if play is None or not play.match.over:
        return standings
    winners = play.game.winners(play.match.state)
    stake = play.stake if winners else 0
    after = dict(standings)
    for seat, person in enumerate(play.seats):
        played, wins, tokens = after.get(person, Standing())
        share = Fraction(1, len(winners)) if seat in winners else Fraction()
        won = (share * len(play.seats) - 1) * stake
        after[person] = Standing(played + 1, wins + share, tokens + won)
    return after


def ranked(standings: Standings) -> list[int]:
    """The people, best first: by tokens, then wins, then the fewest games played."""

    def merit(person: int) -> tuple[Fraction, Fraction, int]:
        played, wins, tokens = standings[person]
        return -tokens, -wins, played

    return sorted(standings, key=merit)


def debts(standings: Standings) -> list[Debt]:
    """Payments that settle the evening, fewer than there are people: the largest debts first."""
    balances = {person: standing.tokens for person, standing in standings.items()}
    payments = []
    while any(balances.values()):
        debtor = min(balances, key=balances.__getitem__)
        creditor = max(balances, key=balances.__getitem__)
        tokens = min(-balances[debtor], balances[creditor])
        balances[debtor] += tokens
        balances[creditor] -= tokens
        payments.append(Debt(debtor, creditor, tokens))
    return payments
