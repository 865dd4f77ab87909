<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_1..word_2" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_3..word_4" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_8..word_10" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_12" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_16..word_17" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_26..word_27" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_29" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_8" span="word_33..word_34" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_41" coref_class="set_1" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_46" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_50" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_54" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_59..word_61" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_63..word_64" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_68..word_69" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_71..word_72" coref_class="set_6" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_17" span="word_72" coref_class="set_4" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_77" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_90" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_20" span="word_92..word_93" coref_class="set_0" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_101..word_102" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_102" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_23" span="word_105" coref_class="set_5" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_109" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_113" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
</markables>
