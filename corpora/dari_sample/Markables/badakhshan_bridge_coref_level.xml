<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_3" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_2..word_3" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_5" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_6" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_8..word_10" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_9..word_10" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_12..word_13" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_16" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_17" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_19..word_20" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_23..word_24" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_30" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_38..word_39" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_40..word_41" coref_class="set_5" mentiontype="np" coreftype="cop" mmax_level="coref"/>
<markable id="markable_15" span="word_41" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_44" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_48..word_49" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_49" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_55" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_58" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_60" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_64" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_76" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_81..word_82" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_82" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_85" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_89" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_28" span="word_91" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_29" span="word_96..word_97" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_30" span="word_97" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_31" span="word_102" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_32" span="word_109..word_110" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_33" span="word_122" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
</markables>
