<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_24" span="word_1..word_8" mmax_level="sentence"/>
<markable id="markable_25" span="word_9..word_24" mmax_level="sentence"/>
<markable id="markable_26" span="word_25..word_46" mmax_level="sentence"/>
<markable id="markable_27" span="word_47..word_65" mmax_level="sentence"/>
<markable id="markable_28" span="word_66..word_87" mmax_level="sentence"/>
<markable id="markable_29" span="word_88..word_101" mmax_level="sentence"/>
<markable id="markable_30" span="word_102..word_110" mmax_level="sentence"/>
<markable id="markable_31" span="word_111..word_123" mmax_level="sentence"/>
</markables>
