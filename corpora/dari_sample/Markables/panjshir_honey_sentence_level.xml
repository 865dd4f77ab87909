<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_33" span="word_1..word_4" mmax_level="sentence"/>
<markable id="markable_34" span="word_5..word_22" mmax_level="sentence"/>
<markable id="markable_35" span="word_23..word_32" mmax_level="sentence"/>
<markable id="markable_36" span="word_33..word_39" mmax_level="sentence"/>
<markable id="markable_37" span="word_40..word_62" mmax_level="sentence"/>
<markable id="markable_38" span="word_63..word_76" mmax_level="sentence"/>
<markable id="markable_39" span="word_77..word_86" mmax_level="sentence"/>
<markable id="markable_40" span="word_87..word_101" mmax_level="sentence"/>
<markable id="markable_41" span="word_102..word_124" mmax_level="sentence"/>
</markables>
