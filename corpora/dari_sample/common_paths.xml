<?xml version="1.0" encoding="UTF-8"?>
<common_paths>
<basedata_path>Basedata/</basedata_path>
<markable_path>Markables/</markable_path>
<scheme_path>Schemes/</scheme_path>
<style_path>Styles/</style_path>
<customization_path>Customizations/</customization_path>
<views>
<stylesheet>default_style.xsl</stylesheet>
</views>
<annotations>
<level name="coref" schemefile="coref_scheme.xml" customization_file="coref_customization.xml" chain_attribute="coref_class">$_coref_level.xml</level>
<level name="sentence" schemefile="sentence_scheme.xml">$_sentence_level.xml</level>
</annotations>
<user_switches>
</user_switches>
</common_paths>
