"""Other ways in which people write moves: everyday verbs, and a throw by its total."""

from pubdice.core.move import FACES, LooseThrow, Move

_SAME_VERBS = (
    ("hold", "stand", "bank", "stop", "stick", "stay"),
    ("roll", "throw"),
    ("shut", "close"),
)
_MEANT = ("hold", "stand", "roll", "shut")


def verb_meant(typed: str, verbs: tuple[str, ...]) -> str:
    """The game's own word for a verb. Its own verbs always keep their meaning."""
    if typed not in verbs:
        for same in _SAME_VERBS:
            if typed in same:
                return next((verb for verb in same if verb in _MEANT and verb in verbs), typed)
    return typed


def by_total(throw: Move, typed: Move) -> Move | None:
    """Two dice given as "roll total 8", or as "roll 8" where that cannot be one die."""
    match typed.args:
        case ("total", int(total)) | (int(total),) if throw.dice == 2:
            lowest = 2 if len(typed.args) == 2 else FACES[-1] + 1
            if lowest <= total <= 2 * FACES[-1]:
                return LooseThrow(throw.verb, ("total", total), 2, (total // 2, (total + 1) // 2))
    return None
