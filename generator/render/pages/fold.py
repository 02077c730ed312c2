"""Imposing a booklet's pages for saddle stitch."""

import io


def spreads(pages: int) -> list[tuple[int, int]]:
    """The pages that lie left and right on each side of each sheet, outermost first."""
    padded = -(-pages // 4) * 4
    return [
        (padded + 1 - page, page) if page % 2 else (page, padded + 1 - page)
        for page in range(1, padded // 2 + 1)
    ]


def folded(pdf: bytes) -> bytes:
    """PDFium places a page whole. Done in one call, the pages go on sharing their fonts."""
    import pypdfium2

    booklet, ordered = pypdfium2.PdfDocument(pdf), pypdfium2.PdfDocument.new()
    width, height = booklet[0].get_size()
    order = [number - 1 for spread in spreads(len(booklet)) for number in spread]
    while len(booklet) < len(order):
        booklet.new_page(width, height)
    ordered.import_pages(booklet, order)
    sheets = pypdfium2.raw.FPDF_ImportNPagesToOne(ordered, 2 * width, height, 2, 1)
    out = io.BytesIO()
    pypdfium2.PdfDocument(sheets).save(out)
    return out.getvalue()
