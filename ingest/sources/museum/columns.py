"""What collection systems call their columns. In each list, the better name comes first."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Headers:
    """The columns that a catalogue may have once for each of its languages."""

    title: tuple[str, ...]
    descriptions: tuple[str, ...]
    details: Mapping[str, tuple[str, ...]]


def _names(names: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in names.split(","))


HEADERS = {
    "en": Headers(
        title=_names(
            """title, object title, artwork title, title of work, primary title, 名称_英語,
            exhibit name, exhibit title, object name, item name, name, exhibit, object, item"""
        ),
        descriptions=_names(
            """description, public description, artwork description, object description,
            label text, gallery label, gallery text, gallery label text, wall text, wall label,
            wall description, web text, chat, curatorial description, long description,
            summary description, summary, short description, brief description, caption, text,
            story, usage, usage and how to use, fabrication method and materials, 説明_英語,
            概要_英語"""
        ),
        details={
            "maker": _names(
                """artist title, artist display name, artist name, artist, maker, creator,
                artist display, author, manufacturer"""
            ),
            "date": _names(
                """date display, display date, object date, dated, date text, date, date made,
                creation date, production date, period/century, year, period"""
            ),
            "medium": _names(
                "medium, medium display, artwork medium, materials, material, technique"
            ),
            "place": _names(
                """place of origin, place made, production place, country/origin, origin, country,
                place, culture, location"""
            ),
            "classification": _names(
                """classification, classification title, object type, artwork type, genre,
                category, type"""
            ),
            "credit": _names("credit line, credit, acknowledgement, attribution, holder, owner"),
        },
    ),
    "ja": Headers(
        title=_names("作品名, 名称, 資料名, 標本名, 展示品名, 題名, タイトル, 名前, 品名"),
        descriptions=_names("解説, 解説文, 作品解説, 説明, 説明文, 概要, 用途・使用法, 用途"),
        details={
            "maker": _names("作者, 作家名, 作者名, 制作者, 製作者"),
            "date": _names("時代世紀, 制作年, 製作年, 年代, 時代"),
            "medium": _names("品質形状, 材質, 素材, 技法, 材質・技法"),
            "place": _names("制作地, 製作地, 出土地, 使用地, 産地, 住所"),
            "classification": _names("分類, 種類, 種別"),
            "credit": _names("クレジット, 所蔵者, 所蔵, 所有者等, 所有者"),
        },
    ),
}

VAGUE_DESCRIPTIONS = _names("label, notes, note, comments, about, content, details, 備考, 内容")
"""Taken for the description only where a table has no better one."""

NUMBERS = _names(
    """object number, accession number, accession no, acno, main reference number,
    inventory number, inventory no, registration number, museum number, catalogue number,
    catalog number, object no, 機関管理番号, 標本番号, 資料番号, 収蔵番号, 所蔵番号, 管理番号"""
)
IDS = _names("object id, artwork id, exhibit id, id, identifier, number, no, 番号, key")
"""A database's own keys. They stand in for the object number, and join one file to another."""

IMAGES = _names(
    """image url, full image url, primary image, primary image url, image, image link, image web,
    thumbnail url, thumbnail, photo, 画像, 画像URL"""
)
PAGES = _names("url, resource url, artwork url, object url, link resource, link, web url, api link")
