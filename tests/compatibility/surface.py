"""An OpenAPI document as a set of promises, one a line. Adding to the API takes none of them away."""


def promises(spec):
    problem = spec["components"]["responses"]["Problem"]["content"]["application/problem+json"]["schema"]
    found = {f"error code {code}" for code in spec["components"]["schemas"]["ErrorCode"]["enum"]}
    found.update(_of_schema(spec, problem, "error ", is_input=False))
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            found.update(_of_operation(spec, operation, f"{method.upper()} {path}"))
    return found


def _of_operation(spec, operation, route):
    yield route
    for parameter in operation.get("parameters", ()):
        place = f"{route} {parameter['in']} {parameter['name']}"
        yield from _of_schema(spec, parameter["schema"], place, is_input=True)
        if not parameter.get("required"):
            yield f"{place} may be left out"
    body = operation.get("requestBody", {})
    if not body.get("required"):
        yield f"{route} needs no body"
    for content in body.get("content", {}).values():
        yield from _of_schema(spec, content["schema"], f"{route} body ", is_input=True)
    for status, response in operation["responses"].items():
        if status.startswith("2"):
            yield f"{route} {status}"
            for content in response.get("content", {}).values():
                yield from _of_schema(spec, content.get("schema", {}), f"{route} {status} ", is_input=False)


def _of_schema(spec, schema, place, is_input):
    """Follows references, since a shape's name is not on the wire."""
    if "$ref" in schema:
        schema = spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for choice in (*schema.get("oneOf", ()), *schema.get("anyOf", ()), *schema.get("allOf", ())):
        yield from _of_schema(spec, choice, place, is_input)
    kinds = schema.get("type", [])
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        if is_input or kind != "null":  # an answer may stop being null
            yield f"{place}: {kind}"
    for kind in schema.get("x-invalid-guess-types", ()):  # still read, and refused as they always were
        yield f"{place}: {kind}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else ()):
        yield f"{place} = {value}"
    for keyword, step in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(keyword), dict):
            yield from _of_schema(spec, schema[keyword], place + step, is_input)
    for name, field in schema.get("properties", {}).items():
        yield from set(_of_schema(spec, field, f"{place}.{name}", is_input)) or [f"{place}.{name}"]
        if is_input and name not in schema.get("required", ()):
            yield f"{place}.{name} may be left out"
