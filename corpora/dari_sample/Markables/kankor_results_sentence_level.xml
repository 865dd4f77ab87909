<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_31" span="word_1..word_4" mmax_level="sentence"/>
<markable id="markable_32" span="word_5..word_21" mmax_level="sentence"/>
<markable id="markable_33" span="word_22..word_37" mmax_level="sentence"/>
<markable id="markable_34" span="word_38..word_45" mmax_level="sentence"/>
<markable id="markable_35" span="word_46..word_58" mmax_level="sentence"/>
<markable id="markable_36" span="word_59..word_66" mmax_level="sentence"/>
<markable id="markable_37" span="word_67..word_75" mmax_level="sentence"/>
<markable id="markable_38" span="word_76..word_102" mmax_level="sentence"/>
<markable id="markable_39" span="word_103..word_117" mmax_level="sentence"/>
<markable id="markable_40" span="word_118..word_123" mmax_level="sentence"/>
</markables>
