<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_28" span="word_8..word_29" mmax_level="sentence"/>
<markable id="markable_29" span="word_30..word_47" mmax_level="sentence"/>
<markable id="markable_30" span="word_48..word_61" mmax_level="sentence"/>
<markable id="markable_31" span="word_62..word_82" mmax_level="sentence"/>
<markable id="markable_32" span="word_83..word_101" mmax_level="sentence"/>
<markable id="markable_33" span="word_102..word_118" mmax_level="sentence"/>
<markable id="markable_34" span="word_119..word_132" mmax_level="sentence"/>
</markables>
