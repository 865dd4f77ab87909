<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_28" span="word_1..word_5" mmax_level="sentence"/>
<markable id="markable_29" span="word_6..word_18" mmax_level="sentence"/>
<markable id="markable_30" span="word_19..word_27" mmax_level="sentence"/>
<markable id="markable_31" span="word_28..word_42" mmax_level="sentence"/>
<markable id="markable_32" span="word_43..word_50" mmax_level="sentence"/>
<markable id="markable_33" span="word_51..word_66" mmax_level="sentence"/>
<markable id="markable_34" span="word_67..word_81" mmax_level="sentence"/>
<markable id="markable_35" span="word_82..word_101" mmax_level="sentence"/>
<markable id="markable_36" span="word_102..word_123" mmax_level="sentence"/>
</markables>
