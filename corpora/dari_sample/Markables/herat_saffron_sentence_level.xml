<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_5" mmax_level="sentence"/>
<markable id="markable_30" span="word_6..word_23" mmax_level="sentence"/>
<markable id="markable_31" span="word_24..word_30" mmax_level="sentence"/>
<markable id="markable_32" span="word_31..word_54" mmax_level="sentence"/>
<markable id="markable_33" span="word_55..word_74" mmax_level="sentence"/>
<markable id="markable_34" span="word_75..word_81" mmax_level="sentence"/>
<markable id="markable_35" span="word_82..word_94" mmax_level="sentence"/>
<markable id="markable_36" span="word_95..word_111" mmax_level="sentence"/>
<markable id="markable_37" span="word_112..word_123" mmax_level="sentence"/>
</markables>
