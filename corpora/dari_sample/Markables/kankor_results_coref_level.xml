<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_2" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_2" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_5..word_7" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_8..word_10" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_9..word_10" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_15" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_19" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_22..word_23" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_25..word_30" coref_class="set_3" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_10" span="word_30" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_38..word_39" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_39" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_41..word_42" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_46" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_50..word_51" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_51" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_55" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_59" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_67..word_68" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_76..word_78" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_80..word_81" coref_class="set_6" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_22" span="word_81" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_85..word_89" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_91..word_92" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_99" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_103" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_106" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_28" span="word_113" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_29" span="word_118" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_30" span="word_120" coref_class="set_3" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
</markables>
