<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_28" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_29" span="word_7..word_23" mmax_level="sentence"/>
<markable id="markable_30" span="word_24..word_39" mmax_level="sentence"/>
<markable id="markable_31" span="word_40..word_49" mmax_level="sentence"/>
<markable id="markable_32" span="word_50..word_75" mmax_level="sentence"/>
<markable id="markable_33" span="word_76..word_90" mmax_level="sentence"/>
<markable id="markable_34" span="word_91..word_106" mmax_level="sentence"/>
<markable id="markable_35" span="word_107..word_123" mmax_level="sentence"/>
<markable id="markable_36" span="word_124..word_129" mmax_level="sentence"/>
</markables>
