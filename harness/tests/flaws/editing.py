"""Small edits of JSON, at any depth."""


def objects(value, **fields):
    """Every object that has these values, outermost first."""
    found = []
    if isinstance(value, dict) and all(value.get(name) == wanted for name, wanted in fields.items()):
        found.append(value)
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return found + [item for child in children for item in objects(child, **fields)]


def having(value, name):
    return [item for item in objects(value) if item.get(name) is not None]


def values(value, *names):
    return [item[name] for name in names for item in having(value, name)]


def lists(value):
    nested = [child for item in objects(value) for child in item.values() if isinstance(child, list)]
    return [value, *nested] if isinstance(value, list) else nested


def drop(value, *names):
    for name in names:
        for item in having(value, name):
            del item[name]


def rewrite(value, names, change):
    """`names` is separated by spaces. `change` is a function of the old value, or the new value."""
    for name in names.split():
        for item in having(value, name):
            item[name] = change(item[name]) if callable(change) else change


def rename(value, old, new):
    for item in having(value, old):
        item[new] = item.pop(old)


def remove(value, unwanted):
    """Takes the unwanted objects out of every list."""
    for items in lists(value):
        items[:] = [item for item in items if not (isinstance(item, dict) and unwanted(item))]


def remove_type(value, *types):
    remove(value, lambda item: item.get("type") in types)


def become(item, other):
    item.clear()
    item.update(other)


def strings(value, change):
    """A copy in which every string value is changed."""
    if isinstance(value, dict):
        return {name: strings(item, change) for name, item in value.items()}
    if isinstance(value, list):
        return [strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def swap(value, old, new):
    return strings(value, lambda text: text.replace(old, new))


def turns(request):
    return request.get("messages") or request.get("contents") or request["input"]
