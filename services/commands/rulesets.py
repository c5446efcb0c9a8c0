from domain import catalog
from domain.rulesets import Ruleset
from domain.streams import CATALOG
from services.commands.unit_of_work import UnitOfWork


async def define(uow: UnitOfWork, rules: Ruleset) -> bool:
    """False if these very rules were there already."""
    events = catalog.define(await uow.get(CATALOG()), rules)
    await uow.emit(CATALOG(), events)
    return bool(events)
