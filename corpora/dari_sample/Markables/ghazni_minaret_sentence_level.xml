<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_8" mmax_level="sentence"/>
<markable id="markable_28" span="word_9..word_26" mmax_level="sentence"/>
<markable id="markable_29" span="word_27..word_42" mmax_level="sentence"/>
<markable id="markable_30" span="word_43..word_56" mmax_level="sentence"/>
<markable id="markable_31" span="word_57..word_75" mmax_level="sentence"/>
<markable id="markable_32" span="word_76..word_93" mmax_level="sentence"/>
<markable id="markable_33" span="word_94..word_101" mmax_level="sentence"/>
<markable id="markable_34" span="word_102..word_119" mmax_level="sentence"/>
<markable id="markable_35" span="word_120..word_126" mmax_level="sentence"/>
</markables>
