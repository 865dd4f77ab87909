<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_4" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_8..word_10" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_12..word_16" coref_class="set_0" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_5" span="word_16" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_21..word_22" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_22" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_24..word_26" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_30" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_31" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_34" coref_class="set_1" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_39..word_40" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_48..word_51" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_49..word_51" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_62" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_67" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_72" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_77" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_83" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_85..word_87" coref_class="set_6" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_21" span="word_96" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_102..word_105" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_110..word_111" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_116" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_119..word_120" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_126" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
</markables>
