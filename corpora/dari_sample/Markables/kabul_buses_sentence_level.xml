<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_30" span="word_7..word_21" mmax_level="sentence"/>
<markable id="markable_31" span="word_22..word_42" mmax_level="sentence"/>
<markable id="markable_32" span="word_43..word_55" mmax_level="sentence"/>
<markable id="markable_33" span="word_56..word_74" mmax_level="sentence"/>
<markable id="markable_34" span="word_75..word_82" mmax_level="sentence"/>
<markable id="markable_35" span="word_83..word_94" mmax_level="sentence"/>
<markable id="markable_36" span="word_95..word_113" mmax_level="sentence"/>
<markable id="markable_37" span="word_114..word_123" mmax_level="sentence"/>
</markables>
