"""Stored events and states never go out as they are, so a change to one cannot change the API."""

from typing import get_args

import msgspec
from litestar.routes import HTTPRoute

from services.api.routes import ROUTERS


def classes_within(annotation, seen):
    if isinstance(annotation, type) and issubclass(annotation, msgspec.Struct) and annotation not in seen:
        seen.add(annotation)
        for field in msgspec.structs.fields(annotation):
            classes_within(field.type, seen)
    for argument in get_args(annotation):
        classes_within(argument, seen)


def test_every_body_and_answer_is_defined_in_views():
    shapes = set()
    for route in (route for router in ROUTERS for route in router.routes if isinstance(route, HTTPRoute)):
        for handler in route.route_handlers:
            for annotation in handler.fn.__annotations__.values():
                classes_within(annotation, shapes)

    assert {"Lane", "NewRace", "Opener", "Player", "Ruleset"} <= {shape.__name__ for shape in shapes}
    assert [shape for shape in shapes if not shape.__module__.startswith("services.views.")] == []
