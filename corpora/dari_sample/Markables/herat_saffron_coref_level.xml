<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/coref">
<markable id="markable_1" span="word_2..word_3" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_2" span="word_3" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_3" span="word_6..word_8" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_4" span="word_12..word_14" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_5" span="word_13..word_14" coref_class="set_1" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_6" span="word_24..word_25" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_7" span="word_26..word_28" coref_class="set_4" mentiontype="np" coreftype="cop" mmax_level="coref"/>
<markable id="markable_8" span="word_27..word_28" coref_class="set_2" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_9" span="word_31" coref_class="set_4" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_10" span="word_39" coref_class="set_2" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_11" span="word_41" coref_class="set_3" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_12" span="word_47" coref_class="set_3" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_13" span="word_55..word_56" coref_class="set_4" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_14" span="word_59..word_60" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_15" span="word_60" coref_class="set_1" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_16" span="word_62" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_17" span="word_71" coref_class="set_0" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_18" span="word_75" coref_class="set_5" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_19" span="word_76..word_79" coref_class="set_5" mentiontype="np" coreftype="cop" mmax_level="coref"/>
<markable id="markable_20" span="word_78..word_79" coref_class="set_0" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_21" span="word_83" coref_class="set_6" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_22" span="word_85..word_88" coref_class="set_6" mentiontype="np" coreftype="atr" mmax_level="coref"/>
<markable id="markable_23" span="word_95" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_24" span="word_97" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
<markable id="markable_25" span="word_100" coref_class="set_6" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_26" span="word_109" coref_class="set_7" mentiontype="pro" coreftype="ident" mmax_level="coref"/>
<markable id="markable_27" span="word_112..word_113" coref_class="set_2" mentiontype="ne" coreftype="ident" mmax_level="coref"/>
<markable id="markable_28" span="word_119..word_120" coref_class="set_7" mentiontype="np" coreftype="ident" mmax_level="coref"/>
</markables>
