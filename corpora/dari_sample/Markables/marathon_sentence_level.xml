<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_28" span="word_8..word_19" mmax_level="sentence"/>
<markable id="markable_29" span="word_20..word_33" mmax_level="sentence"/>
<markable id="markable_30" span="word_34..word_50" mmax_level="sentence"/>
<markable id="markable_31" span="word_51..word_66" mmax_level="sentence"/>
<markable id="markable_32" span="word_67..word_73" mmax_level="sentence"/>
<markable id="markable_33" span="word_74..word_93" mmax_level="sentence"/>
<markable id="markable_34" span="word_94..word_106" mmax_level="sentence"/>
<markable id="markable_35" span="word_107..word_128" mmax_level="sentence"/>
</markables>
