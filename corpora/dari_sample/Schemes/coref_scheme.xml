<?xml version="1.0" encoding="UTF-8"?>
<annotationscheme>
<attribute id="attribute_1" name="coref_class" type="markable_set" style="lcurve" color="green" width="2">
<value id="value_1_1" name="coref_class"/>
</attribute>
<attribute id="attribute_2" name="mentiontype" type="nominal_button">
<value id="value_2_1" name="ne"/>
<value id="value_2_2" name="np"/>
<value id="value_2_3" name="pro"/>
</attribute>
<attribute id="attribute_3" name="coreftype" type="nominal_button">
<value id="value_3_1" name="atr"/>
<value id="value_3_2" name="cop"/>
<value id="value_3_3" name="ident"/>
</attribute>
</annotationscheme>
