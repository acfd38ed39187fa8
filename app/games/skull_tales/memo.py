"""Remembering answers about a state that is changed in place, which `lru_cache` cannot hash."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def remembered(by: Callable[P, Hashable], size: int = 512) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`by` names all that the answer depends on, the content included. The answer must share nothing with the state."""

    def decorate(work_out: Callable[P, T]) -> Callable[P, T]:
        answers: dict[Hashable, T] = {}

        @wraps(work_out)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            key = by(*args, **kwargs)
            answer = answers.get(key)
            if answer is None:
                if len(answers) >= size:
                    answers.clear()
                answer = answers[key] = work_out(*args, **kwargs)
            return answer

        return recall

    return decorate
