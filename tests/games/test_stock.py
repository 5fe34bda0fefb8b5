from collections import Counter
from random import Random

from games import stock
from games.dealers.matched import ResultCard
from games.models import StockedCard


def shelve(count):
    cards = [ResultCard(n, (n, 1, 1), 2 + n / 200, f"{n} × 1", 3) for n in range(count)]
    assert stock.add("shelf", cards) == count
    return cards


def test_the_nearest_card_is_dealt_once_while_there_are_plenty(db):
    cards, rng = shelve(stock.RESERVE + 4), Random(0)
    assert stock.take("shelf", 2, rng, avoid=[cards[0].signature]) == cards[1]
    assert [stock.take("shelf", 2, rng) for _ in range(3)] == [cards[0], cards[2], cards[3]]
    assert StockedCard.objects.count() == stock.RESERVE
    assert stock.take("shelf", 3, rng) is stock.take("other", 2, rng) is None


def test_the_last_cards_are_shared_until_they_wear_out(db):
    cards, rng = shelve(stock.RESERVE), Random(0)
    dealt = Counter(iter(lambda: stock.take("shelf", 2, rng, [cards[0].signature]), None))
    assert set(dealt) == set(cards[1:])
    assert 4 < dealt.total() / len(dealt) < 16
    assert StockedCard.objects.get().result == cards[0].result
