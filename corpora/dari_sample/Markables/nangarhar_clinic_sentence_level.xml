<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_30" span="word_7..word_20" mmax_level="sentence"/>
<markable id="markable_31" span="word_21..word_41" mmax_level="sentence"/>
<markable id="markable_32" span="word_42..word_49" mmax_level="sentence"/>
<markable id="markable_33" span="word_50..word_71" mmax_level="sentence"/>
<markable id="markable_34" span="word_72..word_89" mmax_level="sentence"/>
<markable id="markable_35" span="word_90..word_102" mmax_level="sentence"/>
<markable id="markable_36" span="word_103..word_113" mmax_level="sentence"/>
<markable id="markable_37" span="word_114..word_125" mmax_level="sentence"/>
</markables>
