"""A scenario's handouts in its folder: which files they are, and printing them there."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from generator.errors import RuinwrightError
from generator.files import decode
from generator.packs.reader import SHEETS
from generator.render.pages import html, pdf
from generator.render.pages.assets import Assets
from generator.render.pages.document import PAPERS, Document
from generator.render.pages.fold import folded
from generator.render.pages.sheets import Sheets
from generator.render.pages.stamps import drawn_and_stamped, still_holds
from generator.render.pages.two_cores import shared
from generator.store.folder import Folder
from generator.store.transaction import digest

FORMATS = ("pdf", "md", "html", "png")
DEFAULT_FORMATS = ("pdf", "md")
_HANDOUT = re.compile(
    rf"(?:{'|'.join(SHEETS)})(?:-fold)?\.(pdf|md|html)|maps/[\w-]+\.(png|svg)",
)


def check_request(formats: Collection[str], paper: str | None) -> None:
    for asked, known in ((formats, FORMATS), ([paper] if paper else [], PAPERS)):
        for name in set(asked) - set(known):
            raise RuinwrightError(f"cannot print as {name}", f"Choose from: {', '.join(known)}.")


def in_folder(folder: Folder, formats: Collection[str] = (*FORMATS, "svg")) -> list[str]:
    """The handouts of some formats that we have written there."""
    ours = [name for name in folder.manifest.files if _HANDOUT.fullmatch(name)]
    return [name for name in ours if name.rpartition(".")[2] in formats]


def formats_in(folder: Folder) -> list[str]:
    there = [name for name in in_folder(folder) if (folder.path / name).exists()]
    return [ending for ending in FORMATS if any(name.endswith(f".{ending}") for name in there)]


def print_into(
    folder: Folder,
    sheets: Sheets,
    formats: Collection[str],
    assets: Assets,
    *,
    insist: bool = False,
    restored: Mapping[str, bytes] | None = None,
) -> list[str]:
    """Markdown and figures that the user has edited, and that stay, are what the rest shows."""
    earlier, written, restored = in_folder(folder, {*formats, "svg"}), [], restored or {}
    documents = dict(sheets.documents)
    figures = _drawn(folder, sheets, formats, afresh=insist) if formats else {}

    def write(name: str, content: str | bytes, *, insist: bool = False) -> str | None:
        """Gives the user's own version, if that is the one to stand."""
        data = content.encode() if isinstance(content, str) else content
        is_written = folder.write(name, data, insist=insist or name in restored)
        written.append(name)
        own = restored.get(name) if is_written else folder.read(name)
        return None if own is None or isinstance(content, bytes) else decode(own, name)

    for sheet, document in sheets.documents.items():
        name, own = f"{sheet}.md", None
        if "md" in formats:
            own = write(name, document.text(), insist=insist)
        elif folder.is_edited(name):
            own = decode(folder.read(name) or b"", name)
        documents[sheet] = Document.parse(own).on_paper(document.paper) if own else document
    for name in sheets.ordered if formats else ():
        if name in figures:
            figures[name] = write(name, html.standalone_svg(figures[name])) or figures[name]
        else:
            written.append(name)
            figures[name] = _read_back(folder, name) if {*formats} != {"md"} else ""
    for name, content in _finished(folder, documents, figures, formats, assets, afresh=insist):
        write(name, content)
    for name, text in assets.used.items():
        write(f"templates/{name}", text)
    folder.remove([name for name in earlier if name not in written])
    folder.put(restored)
    return written


def _drawn(
    folder: Folder, sheets: Sheets, formats: Collection[str], *, afresh: bool
) -> dict[str, str]:
    """The figures, but for those whose files were drawn from the same facts."""
    stamps = {
        name: stamp
        for name, stamp in ({} if afresh else folder.manifest.stamps).items()
        if name in sheets.ordered
        and still_holds(stamp, sheets.ordered[name])
        and (folder.path / name).exists()
        and not folder.is_edited(name)
    }
    due = [name for name in sheets.ordered if name not in stamps]
    jobs = [partial(drawn_and_stamped, sheets.ordered[name]) for name in due]
    fresh = dict(zip(due, shared(jobs, pdf.weasyprint if "pdf" in formats else None), strict=True))
    folder.manifest.stamps = stamps | {name: stamp for name, (_, stamp) in fresh.items()}
    return {name: svg for name, (svg, _) in fresh.items()}


def _read_back(folder: Folder, name: str) -> str:
    return html.bare_svg((folder.read(name) or b"").decode())


def _finished(
    folder: Folder,
    documents: dict[str, Document],
    figures: dict[str, str],
    formats: Collection[str],
    assets: Assets,
    *,
    afresh: bool,
) -> Iterator[tuple[str, bytes]]:
    for sheet, document in documents.items():
        # Read in any case, so that the user's stylesheets are saved for a later printing.
        assets.stylesheet(document.settings.get("style", ""))
        if "html" in formats:
            yield f"{sheet}.html", html.self_contained(document, figures, assets).encode()
    if "pdf" in formats:
        longest_first = sorted(documents, key=lambda sheet: -len(documents[sheet].body))
        print_sheet = partial(pdfs, figures=figures, assets=assets, folder=folder, afresh=afresh)
        printed = shared([partial(print_sheet, s, documents[s]) for s in longest_first])
        for sheet in documents:
            yield from printed[longest_first.index(sheet)].items()
    for name, svg in figures.items() if "png" in formats else ():
        yield name.removesuffix("svg") + "png", pdf.to_png(svg)


def pdfs(
    name: str,
    document: Document,
    figures: dict[str, str],
    assets: Assets,
    folder: Folder,
    *,
    afresh: bool = True,
) -> dict[str, bytes]:
    file = f"{name}.pdf"
    is_ours = file in folder.manifest.files and not folder.is_edited(file)
    earlier = folder.read(file) if is_ours and not afresh else None
    printed = pdf.to_pdf(document, figures, assets, folder.path, earlier)
    if document.settings.get("fold") == "true":
        return {file: printed, f"{name}-fold.pdf": folded(printed)}
    return {file: printed}


def adopt(folder: Folder, sheets: Sheets) -> None:
    """Makes a manifest for a folder that has none, as in format 1, from what its scenario prints.

    Markdown has a checksum. The rest is known only by its name and its look, so a copy is kept.
    """
    looks = {f"{sheet}.html": b'class="running-footer"' for sheet in sheets.documents}
    looks |= {f"{s}{fold}.pdf": b"%PDF" for s in sheets.documents for fold in ("", "-fold")}
    looks |= {name.removesuffix("svg") + "png": b"PNG" for name in sheets.ordered}
    looks |= dict.fromkeys(sheets.ordered, b'class="figure')
    for name, look in looks.items():
        if look in (content := folder.read(name) or b""):
            folder.manifest.files[name] = digest(content)
            folder.unsure.add(name)
    for name in (f"{sheet}.md" for sheet in sheets.documents):
        content = folder.read(name) or b""
        document = Document.parse(decode(content, name))
        if "checksum" in document.settings:
            folder.manifest.files[name] = "" if document.edited else digest(content)
