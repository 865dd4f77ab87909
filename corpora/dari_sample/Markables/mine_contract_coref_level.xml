<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_3" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_2..word_3" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_6..word_7" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_8..word_11" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_9..word_11" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_15..word_17" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_21..word_22" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_26" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_30" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_35" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_43..word_45" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_47..word_48" coref_class="set_4" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_13" span="word_48" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_53" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_57..word_58" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_63" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_66" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_74..word_76" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_76" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_77..word_79" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_84" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_90" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_94..word_95" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_100..word_101" coref_class="set_8" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_101" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_104" coref_class="set_8" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_107" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_28" span="word_109" coref_class="set_8" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_29" span="word_115" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_30" span="word_117" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
</markables>
