"""The Chinese phrases that riddles are put together from. Those of single parts are in parts.txt.

In a pattern, @ is a place, # is the character that carries a part, and % is a part.
"""

from ...language.hanzi.ids import Place, is_printable
from ...language.hanzi.parts import Part, known_parts
from .plan import Device, Piece
from .script import is_bare_radical

PLACES = {
    "left": ("左边", "左边", "左侧"),
    "right": ("右边", "右边", "右侧"),
    "top": ("上边", "头上", "顶上", "上头", "上面"),
    "bottom": ("下边", "底下", "脚下", "下面"),
    "middle": ("中间", "当中"),
    "outside": ("外边", "外面"),
    "inside": ("里边", "里面", "里头"),
    **dict.fromkeys(("left top", "top left"), ("左上",)),
    **dict.fromkeys(("right top", "top right"), ("右上",)),
    **dict.fromkeys(("left bottom", "bottom left"), ("左下",)),
    **dict.fromkeys(("right bottom", "bottom right"), ("右下",)),
    "inside top": ("里面上头",),
    "inside bottom": ("里面下头",),
    "inside left": ("里面左边",),
    "inside right": ("里面右边",),
}

CHARACTER_ARRIVES = (
    "%字@站", "%字@坐", "@住着%", "%在@藏", "@请来%",
    "%字悄悄@站", "%字跑到@来", "有个%字@住", "@又把%字添", "%字稳稳@坐", "@%字来做伴",
    "@%字来帮忙", "@%字把家安", "@迎来%字住",
    "%字赶来@靠", "@%字不肯走", "@%字笑开颜", "@藏着一个%",
)  # fmt: skip
RADICAL_ARRIVES = ("@%", "@添上%", "%往@放", "@配个%")
CHARACTER_LEAVES = (
    "#字少了%", "#字丢了%", "#里拿走%", "#字不要%",
    "#字里头不见%", "#字悄悄丢了%", "#字送走一个%", "#中%字溜走了",
    "#字和%分了家", "#字从此告别%", "#中%字去远方", "#里%字无踪影",
)  # fmt: skip
RADICAL_LEAVES = ("#去%", "#字去掉%", "#字丢了%", "#字不要%")

_ACROSS_SIDE = ("#字留{}边", "#字取{}半", "#字只要{}半边", "借来#字{}半边", "#字{}边请过来")
SIDES = {
    "left": tuple(line.format("左") for line in _ACROSS_SIDE),
    "right": tuple(line.format("右") for line in _ACROSS_SIDE),
    "top": ("借来#字头", "#字留上半", "#字只要上半截", "摘下#字上半截"),
    "bottom": ("借来#字底", "#字留下半", "#字只要下半截", "搬来#字下半截"),
    "outside": ("#字留外边", "#字只把外边留"),
    "inside": ("#字留里边", "#字只把里边留"),
}

MEETINGS = ("{}{}手拉手", "{}{}来相会", "{}{}交朋友", "{}{}碰了头", "{}{}住一家")
TOGETHER = ("从此再也不分开", "亲亲热热在一起", "你挨我来我挨你", "形影不离好伙伴")
LEFTOVERS_JOIN = ("剩下凑一起", "余下合一处", "剩下两半拼起来", "留下的来成一家", "余下部分手拉手")
HALVES = (
    ("“{}{}”各一半", "拼拢仔细看"),
    ("“{}{}”各取一半来", "合在一处你来猜"),
    ("半个“{}”来半个“{}”", "两半相逢成一家"),
    ("“{}”出一半“{}”一半", "凑到一块认认看"),
)
ALL_REMAIN = ("剩下都是它", "留下同一个", "剩下模样全相同", "留下的是同一个")
ONE_REMAINS = ("看看剩下啥", "只把它留下", "猜猜留下的是谁", "剩下什么你来猜")
GROWTHS = (
    "有%就是#",
    "遇%变成#",
    "添%便成#",
    "加%就念#",
    "一见到%就成#",
    "有%相伴念作#",
    "若是添%便成#",
)
ONE_GROWS = ("它本是哪个", "猜它本来是哪个")
STROKES_ADDED = ("%字多{}", "%字添{}", "%字悄悄添{}", "只比%字多{}")
REPEATS = {
    "⿰00": ("两", ("并排站", "肩并肩", "左右挨着不分开")),
    "⿱00": ("两", ("上下叠", "摞起来", "一上一下叠起来")),
    "⿲000": ("三", ("排成行", "并排站")),
    "⿱0⿰00": ("三", ("叠罗汉", "堆成塔", "一个在上两个下")),
    "⿱⿰00⿰00": ("四", ("排成方", "上下各一双")),
}

HOMOPHONES = ("它和%同音", "读音同%字", "念起来和%同音", "读音正与%相同")
WORDS = ("组词是%", "%中有它", "%里面少不了", "能把%补完整")
IDIOMS = ("%缺了它", "成语%里藏")

STRUCTURES = {
    "⿰": ("左右结构", "left and right"),
    "⿱": ("上下结构", "top and bottom"),
    "⿲": ("左中右结构", "left, middle and right"),
    "⿳": ("上中下结构", "top, middle and bottom"),
    **dict.fromkeys("⿴⿵⿶⿷⿸⿹⿺\u2ffc\u2ffd", ("包围结构", "one inside another")),
}

# Their allusions are for the solver: as things that meet, they would mislead.
_NOT_THINGS = frozenset("斤寸白黑欠彳攵立冫灬彡亠一丨丶丿乚夕阝虍疒辶厂广囗气儿")
_NOT_BRIEF = frozenset("虍广厂走耂罒覀⺌")


def arrivals(part: Part, place: str) -> list[str]:
    """A part's own lines that bring it into this place."""
    wrapping = [line for line in part.arrivals if "@" not in line and place == Place.OUTSIDE]
    return wrapping or [line for line in part.arrivals if "@" in line]


def noun(piece: Piece) -> str:
    """Two syllables for a part, or nothing if it has none."""
    part = known_parts().get(piece.part)
    if piece.device == Device.ALLUDE and part and piece.part not in _NOT_THINGS:
        return next((word for word in part.allusions if len(word) == 2), "")
    return f"“{piece.part}”字" if is_writable(piece.part) else ""


def is_writable(part: str) -> bool:
    """Whether a riddle may show it as a character."""
    return is_printable(part) and not is_bare_radical(part)


def label(part: str) -> str:
    """A part in quotation marks or by its name, or nothing if it can be neither shown nor named."""
    if is_writable(part):
        return f"“{part}”"
    return known_parts()[part].name if part in known_parts() else ""


def brief(part: str, answer: str = "") -> str:
    """A part in one syllable where it has one: 水 for 氵."""
    entry = known_parts().get(part)
    if entry and (entry.departures or entry.form_of) and part not in _NOT_BRIEF:
        short = entry.form_of or part
        if is_writable(short) and short != answer:
            return short
    return label(part)
