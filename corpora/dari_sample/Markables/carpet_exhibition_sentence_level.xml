<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_30" span="word_8..word_22" mmax_level="sentence"/>
<markable id="markable_31" span="word_23..word_35" mmax_level="sentence"/>
<markable id="markable_32" span="word_36..word_42" mmax_level="sentence"/>
<markable id="markable_33" span="word_43..word_60" mmax_level="sentence"/>
<markable id="markable_34" span="word_61..word_76" mmax_level="sentence"/>
<markable id="markable_35" span="word_77..word_85" mmax_level="sentence"/>
<markable id="markable_36" span="word_86..word_96" mmax_level="sentence"/>
<markable id="markable_37" span="word_97..word_106" mmax_level="sentence"/>
<markable id="markable_38" span="word_107..word_123" mmax_level="sentence"/>
</markables>
