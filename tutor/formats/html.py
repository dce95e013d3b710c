"""Building HTML, for handouts and notebooks. Text that is not `Html` is escaped on its way in."""

from markupsafe import Markup


class Html(Markup):
    """Markup that is safe as it is, and that a notebook shows as such."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "Html(…)"


def joined(*parts: object) -> Html:
    return Html("").join(map(Html.escape, parts))


def element(selector: str, *parts: object, **attributes: object) -> Html:
    """`selector` is a tag with any classes, as in `td.blank`."""
    name, *classes = selector.split(".")
    named = {"class": " ".join(classes)} if classes else {}
    written = (
        Html(' {}="{}"').format(key.replace("_", "-"), value)
        for key, value in (named | attributes).items()
    )
    return Html("<{0}{1}>{2}</{0}>").format(name, joined(*written), joined(*parts))
