<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_4" mmax_level="sentence"/>
<markable id="markable_28" span="word_5..word_18" mmax_level="sentence"/>
<markable id="markable_29" span="word_19..word_34" mmax_level="sentence"/>
<markable id="markable_30" span="word_35..word_40" mmax_level="sentence"/>
<markable id="markable_31" span="word_41..word_59" mmax_level="sentence"/>
<markable id="markable_32" span="word_60..word_75" mmax_level="sentence"/>
<markable id="markable_33" span="word_76..word_86" mmax_level="sentence"/>
<markable id="markable_34" span="word_87..word_102" mmax_level="sentence"/>
<markable id="markable_35" span="word_103..word_115" mmax_level="sentence"/>
<markable id="markable_36" span="word_116..word_129" mmax_level="sentence"/>
</markables>
