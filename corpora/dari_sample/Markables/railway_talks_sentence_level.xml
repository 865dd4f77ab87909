<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_31" span="word_1..word_9" mmax_level="sentence"/>
<markable id="markable_32" span="word_10..word_21" mmax_level="sentence"/>
<markable id="markable_33" span="word_22..word_34" mmax_level="sentence"/>
<markable id="markable_34" span="word_35..word_52" mmax_level="sentence"/>
<markable id="markable_35" span="word_53..word_76" mmax_level="sentence"/>
<markable id="markable_36" span="word_77..word_84" mmax_level="sentence"/>
<markable id="markable_37" span="word_85..word_95" mmax_level="sentence"/>
<markable id="markable_38" span="word_96..word_101" mmax_level="sentence"/>
<markable id="markable_39" span="word_102..word_122" mmax_level="sentence"/>
</markables>
