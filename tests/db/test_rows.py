import pytest
from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.forms.models import model_to_dict
from django.utils import timezone

from db import rows
from games.models import Game, Move


def a_game():
    awkward = {"text": "O'Lynx; %s ×", "nothing": None}
    return Game(
        kind="calculae", rules_version=1, setup=awkward, state=[], started_at=timezone.now()
    )


def test_rows_come_back_as_the_orm_would_have_saved_them(db):
    game, untouched = a_game(), a_game()
    rows.insert(game, untouched)
    moves = [
        Move(game=game, sequence=n, seat=seat, body={}, settled_at=n, made_at=game.started_at)
        for n, seat in enumerate([None, 0, 3], 1)
    ]
    rows.insert(*moves)
    assert list(map(model_to_dict, game.moves.order_by("id"))) == list(map(model_to_dict, moves))

    game.state, game.finished_at, game.move_count = {"round": 2}, timezone.now(), 9
    rows.update(game, ["state", "finished_at"])
    assert model_to_dict(Game.objects.get(id=game.id)) == model_to_dict(game) | {"move_count": 0}
    assert model_to_dict(Game.objects.get(id=untouched.id)) == model_to_dict(untouched)

    rows.delete(moves[1])
    assert list(game.moves.order_by("id")) == [moves[0], moves[2]]
    rows.delete_all(Move, "game", untouched.id)
    assert game.moves.count() == 2
    rows.delete_all(Move, "game", game.id)
    assert not game.moves.exists()


def test_a_new_row_is_like_the_orms():
    for model in apps.get_models():
        made, usual = rows.new(model), model()
        assert vars(made).keys() == vars(usual).keys()
        for field in model._meta.concrete_fields:
            if not callable(field.default) or not field.has_default():
                assert getattr(made, field.attname) == getattr(usual, field.attname)
    assert rows.new(Game).id != rows.new(Game).id
    assert rows.new(Game, kind="flip").kind == "flip"
    with pytest.raises(TypeError, match="Move has no game"):
        rows.new(Move, game=a_game())


def test_changing_a_row_that_is_gone_is_an_error(db):
    with pytest.raises(ObjectDoesNotExist):
        rows.update(a_game(), ["state"])
