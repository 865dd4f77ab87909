<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_28" span="word_1..word_9" mmax_level="sentence"/>
<markable id="markable_29" span="word_10..word_24" mmax_level="sentence"/>
<markable id="markable_30" span="word_25..word_44" mmax_level="sentence"/>
<markable id="markable_31" span="word_45..word_60" mmax_level="sentence"/>
<markable id="markable_32" span="word_61..word_74" mmax_level="sentence"/>
<markable id="markable_33" span="word_75..word_84" mmax_level="sentence"/>
<markable id="markable_34" span="word_85..word_95" mmax_level="sentence"/>
<markable id="markable_35" span="word_96..word_107" mmax_level="sentence"/>
<markable id="markable_36" span="word_108..word_121" mmax_level="sentence"/>
<markable id="markable_37" span="word_122..word_131" mmax_level="sentence"/>
</markables>
