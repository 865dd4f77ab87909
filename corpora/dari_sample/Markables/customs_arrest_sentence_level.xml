<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_28" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_29" span="word_7..word_17" mmax_level="sentence"/>
<markable id="markable_30" span="word_18..word_33" mmax_level="sentence"/>
<markable id="markable_31" span="word_34..word_50" mmax_level="sentence"/>
<markable id="markable_32" span="word_51..word_72" mmax_level="sentence"/>
<markable id="markable_33" span="word_73..word_79" mmax_level="sentence"/>
<markable id="markable_34" span="word_80..word_92" mmax_level="sentence"/>
<markable id="markable_35" span="word_93..word_105" mmax_level="sentence"/>
<markable id="markable_36" span="word_106..word_120" mmax_level="sentence"/>
</markables>
