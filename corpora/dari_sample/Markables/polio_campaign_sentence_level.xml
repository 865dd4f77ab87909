<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_28" span="word_8..word_21" mmax_level="sentence"/>
<markable id="markable_29" span="word_22..word_40" mmax_level="sentence"/>
<markable id="markable_30" span="word_41..word_58" mmax_level="sentence"/>
<markable id="markable_31" span="word_59..word_74" mmax_level="sentence"/>
<markable id="markable_32" span="word_75..word_91" mmax_level="sentence"/>
<markable id="markable_33" span="word_92..word_100" mmax_level="sentence"/>
<markable id="markable_34" span="word_101..word_114" mmax_level="sentence"/>
<markable id="markable_35" span="word_115..word_129" mmax_level="sentence"/>
</markables>
