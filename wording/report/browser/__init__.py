"""The templates, styles and scripts, and how they become one file."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from campaign_ledger.wording.language import language
from campaign_ledger.wording.terms_of_dice import die_letter

GAP = Markup("<!--gap-->")
"""Where `filled_page` puts data. Users' text is escaped, so it cannot hold this."""


def page(
    template: str,
    *,
    scripts: Sequence[str],
    styles: Sequence[str],
    texts: Mapping[str, str],
    **values: object,
) -> str:
    """Its policy lets only these very scripts and styles run, and allows no request at all."""
    script_texts = [_source(f"{name}.js") for name in scripts]
    style_texts = [_source(f"{name}.css") for name in styles]
    policy = (
        "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
        f"script-src {_hashes(script_texts)}; style-src {_hashes(style_texts)}; "
        "require-trusted-types-for 'script'"
    )
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(f"{template}.html").render(
        lang=language(),
        die=die_letter(),
        policy=Markup(policy),
        scripts=script_texts,
        styles=style_texts,
        t=texts,
        texts_block=data_block(json.dumps(texts, ensure_ascii=False, indent=0)),
        **values,
    )


def data_block(text: str) -> Markup:
    """JSON for a `script` element. Only a `<` could end that early, and only a string holds one."""
    return Markup(text.replace("<", "\\u003c"))


def filled_page(frame: str, *blocks: Iterable[bytes]) -> Iterator[bytes]:
    """With each gap filled by the pieces of some JSON, made safe as in `data_block`."""
    for text, pieces in zip(frame.split(GAP), [*blocks, ()], strict=True):
        yield str(text).encode()
        yield from (piece.replace(b"<", rb"\u003c") for piece in pieces)


def _source(name: str) -> Markup:
    return Markup("\n" + files(__name__).joinpath(name).read_text("utf-8"))


def _hashes(sources: Sequence[str]) -> str:
    digests = (b64encode(sha256(each.encode()).digest()).decode() for each in sources)
    return " ".join(f"'sha256-{digest}'" for digest in digests)
