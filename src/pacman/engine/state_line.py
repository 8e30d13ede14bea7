"""The world's part of the state line."""

from collections.abc import Sequence

from pacman.engine.any_world import AnyWorld, GhostActor, Placed, PlayerActor
from pacman.model.geometry import TILE


def describe_world(world: AnyWorld) -> dict[str, object]:
    visitors = [
        {"name": it.name, "tile": list(it.tile), "marked": sorted(map(list, it.marked))}
        for it in world.hazards
    ]
    return {
        "pellets": world.pellets_left,
        "pacman": _describe_player(world.pacman),
        "ghosts": [_describe_ghost(ghost) for ghost in world.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in world.items],
        **({"visitors": visitors} if visitors else {}),
    }


def describe_players(world: AnyWorld, scores: Sequence[int]) -> list[dict[str, object]]:
    return [
        {**_describe_player(player), "down": player.down, "score": score}
        for player, score in zip(world.players, scores, strict=False)
    ]


def _describe_player(player: PlayerActor) -> dict[str, object]:
    return {**_describe_actor(player), "invincible": player.invincible}


def _describe_actor(actor: Placed) -> dict[str, object]:
    return {
        "tile": list(actor.tile),
        "pos": [units / TILE for units in actor.position],
        "direction": str(actor.direction),
    }


def _describe_ghost(ghost: GhostActor) -> dict[str, object]:
    target = ghost.target
    return {
        "name": ghost.name,
        **_describe_actor(ghost),
        "state": str(ghost.state),
        "target": list(target) if target else None,
    }
