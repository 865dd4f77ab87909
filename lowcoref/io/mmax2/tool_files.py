"""The files that the MMAX2 tool needs beside the data: DTDs, schemes, a style sheet and colours.

Its loader wants at least one style sheet and a scheme for every level. It looks words and
markables up by id, which works only where a DTD declares that attribute an ID.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from lowcoref.io.xml import xml_safe

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
NAMESPACE = "www.eml.org/NameSpaces/"
MAX_BUTTONS = 8

CUSTOMIZATION = f"""{DECLARATION}<customization>
<rule pattern="{{all}}" style="foreground=blue"/>
</customization>
"""

STYLE = f"""{DECLARATION}<xsl:stylesheet version="1.0"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:mmax="org.eml.MMAX2.discourse.MMAX2DiscourseLoader">
  <xsl:output method="text" indent="no" omit-xml-declaration="yes"/>
  <xsl:strip-space elements="*"/>
  <xsl:template match="word">
    <xsl:value-of select="mmax:registerDiscourseElement(@id)"/>
    <xsl:apply-templates select="mmax:getStartedMarkables(@id)" mode="opening"/>
    <xsl:value-of select="mmax:setDiscourseElementStart()"/>
    <xsl:apply-templates/>
    <xsl:value-of select="mmax:setDiscourseElementEnd()"/>
    <xsl:apply-templates select="mmax:getEndedMarkables(@id)" mode="closing"/>
    <xsl:text> </xsl:text>
  </xsl:template>
  <xsl:template match="*" mode="opening">
    <xsl:if test="not(starts-with(@mmax_level, 'sent'))">
      <xsl:value-of select="mmax:addLeftMarkableHandle(@mmax_level, @id, '[')"/>
    </xsl:if>
  </xsl:template>
  <xsl:template match="*" mode="closing">
    <xsl:choose>
      <xsl:when test="starts-with(@mmax_level, 'sent')"><xsl:text>&#10;</xsl:text></xsl:when>
      <xsl:otherwise>
        <xsl:value-of select="mmax:addRightMarkableHandle(@mmax_level, @id, ']')"/>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>
</xsl:stylesheet>
"""

# MMAX2's text pane runs left to right, so a bracket or a Latin word would put the words around it
# in the wrong order. U+202B embeds the rest of its line as right-to-left text.
RIGHT_TO_LEFT_STYLE = STYLE.replace("&#10;", "&#10;&#x202B;").replace(
    '  <xsl:template match="word">',
    """  <xsl:template match="words">
    <xsl:text>&#x202B;</xsl:text>
    <xsl:apply-templates/>
  </xsl:template>
  <xsl:template match="word">""",
)

# The Java API applies the style sheet of this name, only to learn the order of the words.
API_STYLE_NAME = "generic_nongui_style.xsl"
API_STYLE = (
    "".join(
        line
        for line in STYLE.partition('  <xsl:template match="*"')[0].splitlines(keepends=True)
        if "Markables" not in line
    )
    + "</xsl:stylesheet>\n"
)

# Listing 1.1 of Zia et al. (2019), with the third type of link that their text describes.
PAPER_ATTRIBUTES = {"mentionType": ["NE", "NP", "PRO"], "CorefType": ["IDENT", "ATR", "COP"]}
UNSET = "none"

_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {c: f"&#{ord(c)};" for c in "\t\n\r"}
)


def element(tag: str, attributes: Mapping[str, str], text: str | None = None) -> str:
    """One element on one line."""
    given = "".join(f' {name}="{escaped(value)}"' for name, value in attributes.items())
    return f"<{tag}{given}/>\n" if text is None else f"<{tag}{given}>{escaped(text)}</{tag}>\n"


def escaped(text: str) -> str:
    return xml_safe(text).translate(_ESCAPES)


def dtd(item: str, attributes: Iterable[str]) -> str:
    """The DTD of a file of ``word`` or ``markable`` elements."""
    content = "(#PCDATA)" if item == "word" else "EMPTY"
    optional = "".join(f"\n  {name} CDATA #IMPLIED" for name in attributes if name != "id")
    return (
        f"<!ELEMENT {item}s ({item}*)>\n<!ATTLIST {item}s xmlns CDATA #IMPLIED>\n"
        f"<!ELEMENT {item} {content}>\n<!ATTLIST {item} id ID #REQUIRED{optional}>\n"
    )


def scheme(attributes: Mapping[str, str | list[str]]) -> str:
    """A scheme from each attribute's type, or its list of values."""
    lines = [DECLARATION, "<annotationscheme>\n"]
    for number, (name, kind) in enumerate(attributes.items(), 1):
        shown = {"id": f"attribute_{number}", "name": name}
        shown["type"] = kind if isinstance(kind, str) else "nominal_button"
        if shown["type"].startswith("markable_"):
            shown |= {"style": "lcurve", "color": "green", "width": "2"}
        lines.append(element("attribute", shown).replace("/>", ">"))
        for index, value in enumerate([name] if isinstance(kind, str) else kind, 1):
            lines.append(element("value", {"id": f"value_{number}_{index}", "name": value}))
        lines.append("</attribute>\n")
    return "".join([*lines, "</annotationscheme>\n"])
