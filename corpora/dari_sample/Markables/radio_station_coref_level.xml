<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_3" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_7..word_9" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_11..word_14" coref_class="set_0" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_4" span="word_14" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_19" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_24..word_25" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_26..word_27" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_30..word_32" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_35" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_40..word_41" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_45" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_50..word_51" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_58" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_66" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_70..word_71" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_76" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_77..word_78" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_81" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_91..word_92" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_94..word_96" coref_class="set_5" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_21" span="word_100" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_107" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_109" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_114" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_116" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_124" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_126" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
</markables>
