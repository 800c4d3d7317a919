"""One request: who made it, what they may do, and the only way from a resolver to the engine."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

import strawberry
from strawberry.dataloader import DataLoader

from ..engine import Store
from ..errors import LimitExceeded, Unauthorized
from ..graph.database import reads_limited_to
from . import limits
from .options import ServerOptions

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Caller:
    def __init__(
        self,
        store: Store,
        options: ServerOptions,
        rates: limits.Rates,
        *,
        is_editor: bool,
        address: str = "",
    ) -> None:
        self.store = store
        self.options = options
        self.rates = rates
        self.is_editor = is_editor
        self.address = address
        self._deadline = time.monotonic() + limits.MAX_SECONDS
        self._budget = limits.EDITOR_BUDGET if is_editor else limits.PLAYER_BUDGET
        self._spent = 0
        self._loaders: dict[Hashable, DataLoader[Any, Any]] = {}

    def must_be_editor(self, what: str = "This") -> None:
        if not self.is_editor:
            raise Unauthorized(
                f"{what} needs the editor's token, sent as `Authorization: Bearer TOKEN`. "
                "`riddlegraph serve` prints a link that holds it."
            )

    def must_be_welcome(self) -> None:
        """For what `serve --public` opens to anyone."""
        if not self.options.public:
            self.must_be_editor()

    def spend(self, objects: int) -> None:
        self._spent += objects
        if self._spent > self._budget:
            raise LimitExceeded(
                f"This request reads more than {self._budget:,} objects. Ask for less, or in pages."
            )

    def edit(
        self,
        function: Callable[Concatenate[Store, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Awaitable[Result]:
        """Run an engine function for the editor, and for no one else."""
        self.must_be_editor()
        return self.run(function, *args, **kwargs)

    async def run(
        self,
        function: Callable[Concatenate[Store, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run an engine function for anyone. The resolver has checked that they may."""
        self.spend(1)
        seconds = self._deadline - time.monotonic()
        try:
            async with asyncio.timeout(seconds):
                with reads_limited_to(seconds):
                    return await asyncio.to_thread(function, self.store, *args, **kwargs)
        except TimeoutError:
            raise LimitExceeded(
                f"The request took more than {limits.MAX_SECONDS} seconds. "
                "If it was a change, it may still be made."
            ) from None

    def load(
        self, function: Callable[..., Sequence[Result]], *scope: str, key: str
    ) -> Awaitable[Result]:
        """`function(store, *scope, keys)` for one key, in a batch with the request's other keys."""
        if (function, scope) not in self._loaders:
            self._loaders[function, scope] = DataLoader(
                lambda keys: self.run(function, *scope, keys)
            )
        return self._loaders[function, scope].load(key)


Info = strawberry.Info[Caller, None]
