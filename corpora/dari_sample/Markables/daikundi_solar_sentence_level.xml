<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_28" span="word_7..word_20" mmax_level="sentence"/>
<markable id="markable_29" span="word_21..word_36" mmax_level="sentence"/>
<markable id="markable_30" span="word_37..word_43" mmax_level="sentence"/>
<markable id="markable_31" span="word_44..word_61" mmax_level="sentence"/>
<markable id="markable_32" span="word_62..word_76" mmax_level="sentence"/>
<markable id="markable_33" span="word_77..word_89" mmax_level="sentence"/>
<markable id="markable_34" span="word_90..word_99" mmax_level="sentence"/>
<markable id="markable_35" span="word_100..word_110" mmax_level="sentence"/>
<markable id="markable_36" span="word_111..word_124" mmax_level="sentence"/>
</markables>
