<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_30" span="word_7..word_18" mmax_level="sentence"/>
<markable id="markable_31" span="word_19..word_31" mmax_level="sentence"/>
<markable id="markable_32" span="word_32..word_49" mmax_level="sentence"/>
<markable id="markable_33" span="word_50..word_61" mmax_level="sentence"/>
<markable id="markable_34" span="word_62..word_83" mmax_level="sentence"/>
<markable id="markable_35" span="word_84..word_101" mmax_level="sentence"/>
<markable id="markable_36" span="word_102..word_115" mmax_level="sentence"/>
<markable id="markable_37" span="word_116..word_122" mmax_level="sentence"/>
</markables>
