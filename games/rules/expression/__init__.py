"""Judge an answer, typed whole or built step by step, in exact arithmetic."""

from games.rules.cards import JOKER
from games.rules.expression.judging import Rules, Verdict, judge, judge_steps
from games.rules.expression.tree import Question, Step

__all__ = ["JOKER", "Question", "Rules", "Step", "Verdict", "judge", "judge_steps"]
