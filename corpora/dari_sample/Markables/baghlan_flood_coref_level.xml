<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_3" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_9..word_11" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_11" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_14..word_16" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_18..word_19" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_26" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_28..word_29" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_35..word_36" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_41..word_42" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_52" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_57..word_59" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_61..word_63" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_66..word_67" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_70..word_72" coref_class="set_7" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_74..word_76" coref_class="set_7" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_17" span="word_75..word_76" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_81" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_94" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_98" coref_class="set_8" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_108" coref_class="set_8" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_113..word_114" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_119" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_122..word_123" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
</markables>
