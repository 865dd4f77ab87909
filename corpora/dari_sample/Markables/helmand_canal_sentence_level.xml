<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_30" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_31" span="word_8..word_21" mmax_level="sentence"/>
<markable id="markable_32" span="word_22..word_39" mmax_level="sentence"/>
<markable id="markable_33" span="word_40..word_62" mmax_level="sentence"/>
<markable id="markable_34" span="word_63..word_75" mmax_level="sentence"/>
<markable id="markable_35" span="word_76..word_86" mmax_level="sentence"/>
<markable id="markable_36" span="word_87..word_103" mmax_level="sentence"/>
<markable id="markable_37" span="word_104..word_117" mmax_level="sentence"/>
<markable id="markable_38" span="word_118..word_125" mmax_level="sentence"/>
</markables>
