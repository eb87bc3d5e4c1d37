"""Fill the templates in `page/`. Every value is escaped."""

import os
from typing import Any
from urllib.parse import quote

import jinja2


def _number(value: float | None) -> str:
    """Three significant digits, and all of the whole part."""
    if value is None:
        return "\N{EN DASH}"
    return (
        f"{value:,.0f}".replace(",", "\N{NARROW NO-BREAK SPACE}")
        if value >= 99.95 or isinstance(value, int)
        else f"{value:#.3g}"
    )


_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("exine.results", "page"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PAGES.filters |= {
    "number": _number,
    "colour": lambda rgb: "#{:02x}{:02x}{:02x}".format(*rgb),
    "link": lambda name: quote(os.fsencode(name)),
}


def render(template: str, **values: Any) -> str:
    return _PAGES.get_template(template).render(values)
