<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_3" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_3" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_7..word_9" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_10..word_13" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_16..word_17" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_21..word_22" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_24..word_25" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_31" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_37..word_38" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_39..word_41" coref_class="set_4" mentiontype="np" coreftype="cop" mmax_level="coref"/>
<markable id="markable_11" span="word_40..word_41" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_44" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_48..word_50" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_56..word_57" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_62" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_67" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_77..word_78" coref_class="set_6" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_78" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_84" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_90" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_92" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_95..word_96" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_100..word_101" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_111..word_112" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_115" coref_class="set_5" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_121" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
</markables>
