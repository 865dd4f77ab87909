<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0"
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
