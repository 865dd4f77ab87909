<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_2" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_4..word_5" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_7..word_9" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_11..word_14" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_13..word_14" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_15..word_16" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_21..word_22" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_32" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_39..word_40" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_42..word_44" coref_class="set_4" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_11" span="word_43..word_44" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_53" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_56" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_60" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_65..word_66" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_66" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_71" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_73" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_79..word_81" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_80..word_81" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_86" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_89..word_90" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_90" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_94" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_101..word_102" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_111" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_119..word_121" coref_class="set_4" mentiontype="np" coreftype="cop" mmax_level="coref"/>
<markable id="markable_28" span="word_121" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
</markables>
