<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_5" mmax_level="sentence"/>
<markable id="markable_28" span="word_6..word_22" mmax_level="sentence"/>
<markable id="markable_29" span="word_23..word_39" mmax_level="sentence"/>
<markable id="markable_30" span="word_40..word_50" mmax_level="sentence"/>
<markable id="markable_31" span="word_51..word_79" mmax_level="sentence"/>
<markable id="markable_32" span="word_80..word_86" mmax_level="sentence"/>
<markable id="markable_33" span="word_87..word_98" mmax_level="sentence"/>
<markable id="markable_34" span="word_99..word_117" mmax_level="sentence"/>
<markable id="markable_35" span="word_118..word_128" mmax_level="sentence"/>
</markables>
