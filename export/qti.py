import io
import zipfile
from typing import Any

from lxml.builder import ElementMaker
from lxml.etree import tostring

from ..graph.nouns import digest
from ..graph.riddles import Riddle
from . import parts
from .format import Format, Sheet

_QTI_NAMESPACE = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE_NAMESPACE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_QTI = ElementMaker(namespace=_QTI_NAMESPACE, nsmap={None: _QTI_NAMESPACE})
_PACKAGE = ElementMaker(namespace=_PACKAGE_NAMESPACE, nsmap={None: _PACKAGE_NAMESPACE})


class Qti(Format):
    """A QTI 1.2 package, as Canvas imports it."""

    suffix = ".zip"
    media_type = "application/zip"

    def obstacle(self, riddle: Riddle) -> str | None:
        return parts.choice_obstacle(riddle)

    def write(self, sheet: Sheet) -> bytes:
        # Canvas takes a known ident for an update, so two different quizzes must not share one.
        ident = "quiz_" + digest(sheet.title, *(riddle.text for riddle in sheet.riddles))
        items = [_item(r, f"{ident}_{n}", n, sheet) for n, r in enumerate(sheet.riddles, 1)]
        quiz = _QTI.questestinterop(
            _QTI.assessment(
                _QTI.section(*items, ident="root_section"),
                ident=ident,
                title=parts.printable(sheet.title),
            )
        )
        path = f"{ident}/{ident}.xml"
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as package:
            for name, root in ("imsmanifest.xml", _manifest(ident, path)), (path, quiz):
                xml = tostring(root, encoding="UTF-8", xml_declaration=True)
                package.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)
        return content.getvalue()

    def notes(self, sheet: Sheet) -> tuple[str, ...]:
        return (parts.NO_HINTS.format("Canvas"),) if any(r.hints for r in sheet.riddles) else ()


def _manifest(ident: str, path: str) -> Any:
    return _PACKAGE.manifest(
        _PACKAGE.metadata(_PACKAGE.schema("IMS Content"), _PACKAGE.schemaversion("1.1.3")),
        _PACKAGE.organizations(),
        _PACKAGE.resources(
            _PACKAGE.resource(_PACKAGE.file(href=path), identifier=ident, type="imsqti_xmlv1p2")
        ),
        identifier=f"manifest_{ident}",
    )


def _item(riddle: Riddle, ident: str, number: int, sheet: Sheet) -> Any:
    if riddle.choices:
        kind, (response, right) = "multiple_choice_question", _choices(riddle, ident)
    else:
        kind, right = "short_answer_question", map(parts.printable, parts.accepted_answers(riddle))
        blank = _QTI.render_fib(_QTI.response_label(ident="answer1", rshuffle="No"))
        response = _QTI.response_str(blank, ident="response1", rcardinality="Single")
    fields = [
        _QTI.qtimetadatafield(_QTI.fieldlabel(label), _QTI.fieldentry(entry))
        for label, entry in [("question_type", kind), ("points_possible", "1")]
    ]
    return _QTI.item(
        _QTI.itemmetadata(_QTI.qtimetadata(*fields)),
        _QTI.presentation(_material(parts.question_html(riddle)), response),
        _marking(*right),
        _QTI.itemfeedback(
            _QTI.flow_mat(_material(parts.feedback_html(riddle, sheet))), ident="general_fb"
        ),
        ident=ident,
        title=parts.question_name(number, sheet),
    )


def _choices(riddle: Riddle, ident: str) -> tuple[Any, list[str]]:
    """The element that offers the choices, and the idents of the right ones."""
    choices = {f"{ident}_{n}": choice for n, choice in enumerate(riddle.choices, 1)}
    labels = [
        _QTI.response_label(_material(parts.paragraphs([choice])), ident=own)
        for own, choice in choices.items()
    ]
    return (
        _QTI.response_lid(_QTI.render_choice(*labels), ident="response1", rcardinality="Single"),
        [own for own, choice in choices.items() if parts.is_right(choice, riddle)],
    )


def _marking(*right: str) -> Any:
    return _QTI.resprocessing(
        _QTI.outcomes(
            _QTI.decvar(varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
        ),
        _QTI.respcondition(
            {"continue": "Yes"},
            _QTI.conditionvar(_QTI.other()),
            _QTI.displayfeedback(feedbacktype="Response", linkrefid="general_fb"),
        ),
        _QTI.respcondition(
            {"continue": "No"},
            _QTI.conditionvar(*(_QTI.varequal(value, respident="response1") for value in right)),
            _QTI.setvar("100", action="Set", varname="SCORE"),
        ),
    )


def _material(html: str) -> Any:
    return _QTI.material(_QTI.mattext(html, texttype="text/html"))
