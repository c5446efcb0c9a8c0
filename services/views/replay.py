"""The events of a round or a race, with the digits that the viewer may see now."""

from collections.abc import Collection, Sequence

from domain.recorded import Recorded
from domain.round import GuessScored
from domain.spoilers import visibility
from domain.streams import RACE, ROUND
from services.views import viewer_state
from services.views.context import ViewContext
from services.views.events import PublicEvent, named_in, show_event
from services.views.paging import cut, read_cursor
from services.views.races import race_history
from services.views.rounds import as_seen
from services.views.shapes import Page


async def view_round_events(
    context: ViewContext, round_id: str, cursor: str | None, limit: int
) -> Page[PublicEvent]:
    _, visible = await as_seen(context, await context.streams.get(ROUND(round_id)))
    history = await context.streams.history(ROUND(round_id))
    return await _page(context, history, {round_id} if visible.guesses else (), cursor, limit)


async def view_race_events(
    context: ViewContext, race_id: str, cursor: str | None, limit: int
) -> Page[PublicEvent]:
    race = await context.streams.get(RACE(race_id))
    viewer = await viewer_state.on_race(context.streams, context.viewer_id, race)
    rounds = await context.streams.find_all(map(ROUND, race.round_ids))
    with_digits = {round.id for round in rounds if visibility(round, viewer).guesses}
    return await _page(context, await race_history(context.streams, race_id), with_digits, cursor, limit)


async def _page(
    context: ViewContext,
    history: Sequence[Recorded],
    with_digits: Collection[str],
    cursor: str | None,
    limit: int,
) -> Page[PublicEvent]:
    after = read_cursor(cursor, int) or 0
    players = await context.players(named_in(history))

    def show(recorded: Recorded) -> PublicEvent | None:
        digits = isinstance(recorded.event, GuessScored) and recorded.event.round_id in with_digits
        return show_event(recorded, players, digits=digits)

    shown = (show(recorded) for recorded in history if recorded.position > after)
    events, next = cut([event for event in shown if event], limit, lambda event: event.position)
    return Page(list(events), next)
